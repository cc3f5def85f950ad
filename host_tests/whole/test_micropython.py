"""The built firmware on real MicroPython."""

import json
import runpy
from pathlib import Path

import pytest

from handling import placements
from spit_tools.records import parse_record

HERE = Path(__file__).parents[1]


def test_the_records_replay_exactly_and_with_the_heap_locked(micropython, tmp_path):
    cases, expected = [], ""
    for path in sorted((HERE / "cases").glob("*.spit")):
        table, moves = parse_record(path.read_text(), path.name)
        cases.append({"rules": table.rules, "cards": placements(table), "moves": list(moves)})
        expected += path.with_suffix(".out").read_text()
    (tmp_path / "cases.json").write_text(json.dumps(cases))
    assert cases
    assert micropython("replay.py", tmp_path / "cases.json") == expected


def test_seeded_matches_are_the_same_as_on_cpython_and_with_the_heap_locked(micropython, capsys):
    runpy.run_path(str(HERE / "on_micropython" / "matches.py"))
    on_cpython = capsys.readouterr().out
    assert on_cpython.count("won") == 18
    assert micropython("matches.py") == on_cpython


@pytest.mark.parametrize("board", ["pad", "waveshare-1.3"])
@pytest.mark.parametrize(
    "settings",
    ["0", "1,0,2,1,1,1,1,1,0,0,1,1,1,0,1", "0,0,0,0,1,0,1,0,2,4", "1,0,2,0,0,0,1,0,1,3"],
    ids=["classic", "quick with house rules", "level 5", "quick, level 4"],
)
def test_a_short_soak_in_a_small_heap_allocates_nothing_in_a_live_round(micropython, board, settings):
    """Pointers here are twice the Pico's size. The count includes call frames, which heap_lock misses."""
    live_steps, allocated = map(
        int, micropython("soak.py", 40000, settings, board=board, heap="280K").split()
    )
    assert live_steps > 2000
    assert allocated == 0


def test_a_screen_leaves_neither_its_code_nor_its_objects_in_the_heap(micropython):
    growth, loaded = micropython("leftovers.py", heap="280K").splitlines()
    assert int(growth) < 100 * 32  # less than one block a lap
    stays = {
        "rules": "cards match outcome shuffle table",
        "play": "lockouts referee slap",
        "ui": "app controls cursor memory power screen settings sounds table_layout table_screen table_view",
    }
    assert set(loaded.split()) == {f"spit.{part}.{name}" for part in stays for name in stays[part].split()}


def test_files_with_the_names_of_built_in_modules_are_not_imported(micropython):
    assert (
        micropython("overrides.py", "array", "binascii", "io", "json", "os", "struct") == "TitleScreen True\n"
    )


def test_a_power_cut_leaves_the_old_save_or_the_new_and_a_full_filesystem_keeps_the_old(micropython):
    outcomes, when_full = micropython("power_cuts.py", heap="16M").splitlines()
    old, new = map(int, outcomes.split())
    assert old >= 100
    assert new >= 30
    assert when_full == "Can't save: storage is full 30"
