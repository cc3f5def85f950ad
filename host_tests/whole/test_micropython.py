"""The built firmware on real MicroPython."""

import json
import re
import runpy
from pathlib import Path

import pytest

from spit_tools.locate import FIRMWARE_DIR
from spit_tools.records import parse_record
from support.glasses import UPRIGHT
from support.simulated_handheld import Handheld, placements

HERE = Path(__file__).parents[1]
PICOS_HEAP = "420K"  # Pointers here are twice the size of a Pico's.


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
    [
        "game=0",
        "game=1 points=2 nowrap=1 stack=1 three=1 slap=1 one_hand=1 handicap_left=1 seating=1",
        "stack=1 slap=1 computer=2 step=22",
        "game=1 points=2 slap=1 computer=1 step=18",
    ],
    ids=["classic", "quick with house rules", "step 23", "quick, step 19"],
)
def test_a_short_soak_in_a_picos_heap_allocates_nothing_in_a_live_round(micropython, board, settings):
    """The count includes call frames, which heap_lock misses."""
    live_steps, allocated = map(
        int, micropython("soak.py", 40000, settings, board=board, heap=PICOS_HEAP).split()
    )
    assert live_steps > 2000
    assert allocated == 0


def test_screens_leave_nothing_in_the_heap(micropython):
    shown, growth = micropython("leftovers.py", heap=PICOS_HEAP).splitlines()
    assert shown.split() == sorted(Handheld().screen_names())
    assert int(growth) < 10 * 32  # less than one block a lap


def test_a_heap_that_is_too_small_is_refused_before_the_game_loads(micropython):
    with pytest.raises(AssertionError, match=r"MemoryError: Heap of \d+ kB, needs 225: run `spit flash`"):
        micropython("stale.py", heap="190K")


def test_stale_modules_beside_the_bundle_are_not_imported(micropython):
    assert micropython("stale.py") == "TitleScreen\n"


@pytest.mark.parametrize(
    ("edit", "heading", "compiled"),
    [
        ("none", "PLAYER", set()),
        ("heading", "PERSON", {"spit.screens.player"}),
        ("module", "MINE", {"spit.screens.player", "spit.mine.words"}),
    ],
)
def test_a_source_build_compiles_only_what_has_been_edited(micropython, edit, heading, compiled):
    shown, *modules = micropython("edited.py", edit, source=True).split()
    packages = ("spit.screens.", "spit.shell.", "spit.state.", "spit.mine.")
    assert (shown, {name for name in modules if name.startswith(packages)}) == (heading, compiled)


@pytest.mark.parametrize("source", [False, True])
def test_the_bundle_answers_what_mpremote_asks_of_a_mount(micropython, source):
    assert micropython("mounted.py", source=source).splitlines() == ["(0, 0, 0, 0, 0) []", "22", "['/']"]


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


@pytest.mark.parametrize(
    ("board", "settings"),
    [("pimoroni-1.14", "game=1 computer=2 one_press=0"), (UPRIGHT, "game=1")],
    ids=["strip", "upright"],
)
def test_the_other_glasses_allocate_nothing_in_a_live_round(micropython, board, settings):
    output = micropython("soak.py", 12000, settings, board=board, heap=PICOS_HEAP)
    assert output.split()[1] == "0"


def test_a_compiled_builds_crash_log_has_real_names_and_lines(micropython):
    frames = re.findall(r'File "spit\.([\w.]+)", line (\d+), in (\w+)', micropython("crash.py"))
    assert [(module, function) for module, _, function in frames] == [
        ("shell.menu", "draw"),
        ("screens.title", "draw_surround"),
    ]
    lines = [
        (FIRMWARE_DIR / "spit" / f"{module.replace('.', '/')}.py").read_text().splitlines()[int(line) - 1]
        for module, line, _ in frames
    ]
    assert ("self.draw_surround()" in lines[0], 'self.places["logo"]' in lines[1]) == (True, True)
