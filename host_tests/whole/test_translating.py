"""Changing the game's words, in a copy of the project."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.project_copy import ROOT, spit, work_in_a_copy

WORDING = "firmware/spit/table/wording.py"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    work_in_a_copy(tmp_path, monkeypatch)


def python(program):
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", program], capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def texts_at_a_table():
    return python(
        "from support.simulated_handheld import *\n"
        "print(Handheld('waveshare-1.3').start().until_live().texts())"
    )


def reword(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def test_the_table_draws_accents():
    reword(WORDING, "Hold {next}: pause", "Mantén {next}: ¡pausa!")
    shown = texts_at_a_table()
    assert "Mantén" in shown and "¡pausa!" in shown


def test_a_word_that_is_too_long_for_the_table_is_cut():
    reword(WORDING, "Hold {next}: pause", "Spielunterbrechungsmöglichkeitstaste")
    reword("firmware/spit/table/statuses.py", '"Miss"', '"Fehlversuch"')
    assert "Spielunter" in texts_at_a_table()
    assert "Fehl" in python(
        "from support.table_scenes import *; print(TABLES['miss-and-wait']('waveshare-1.3').texts())"
    )


@pytest.mark.skipif(not shutil.which("micropython"), reason="it needs the `micropython` program")
def test_a_translated_round_allocates_nothing_on_micropython():
    for path in (WORDING, "firmware/spit/table/statuses.py"):
        for old, new in (("Miss", "Échec"), ("Late", "Spät"), ("pause", "Pößü"), ("card", "ñ")):
            text = Path(path).read_text(encoding="utf-8")
            Path(path).write_text(re.sub(rf'\b{old}(?=[ \w?]*")', new, text), encoding="utf-8")
    assert spit("build", "--board", "pad", "--out", "built").returncode == 0
    shutil.copytree(ROOT / "host_tests" / "on_micropython", "built", dirs_exist_ok=True)
    shutil.copytree("tools/spit_tools/soak", "built", dirs_exist_ok=True)
    Path("built/spit_tools/people").mkdir(parents=True)
    shutil.copy("tools/spit_tools/people/moves.py", "built/spit_tools/people")
    command = ["micropython", "-X", "heapsize=420K", "soak.py", "12000", "game=1"]
    done = subprocess.run(command, cwd="built", capture_output=True, text=True)
    assert done.stdout.split()[1:] == ["0"], done.stdout + done.stderr


@pytest.mark.parametrize(
    "command", [("build", "--board", "pad", "--out", "built"), ("play", "--demo"), ("play",)], ids=" ".join
)
def test_another_letter_is_refused_with_its_file_and_line(command):
    Path("firmware/spit/shell/extra.py").write_text(
        '"""Not shown: 犬."""\n# Nor this: 犬\nA = (\n    "Año "\n    "Błąd"\n)\nB = f"{A} \\u2019"\n',
        encoding="utf-8",
    )
    done = spit(*command)
    found = re.findall(r"extra.py, line (\d): .*U\+(\w+)", done.stderr)
    assert (done.returncode, found) == (2, [("5", "0105"), ("5", "0142"), ("7", "2019")])
    assert "LATIN SMALL LETTER L WITH STROKE" in done.stderr and not Path("built").exists()


def test_a_file_that_was_not_saved_as_utf_8_is_named():
    Path("firmware/spit/shell/extra.py").write_bytes('A = 1\nB = "Año"\n'.encode("latin-1"))
    assert "extra.py, line 2: this letter isn't in UTF-8" in spit("play", "--demo").stderr


def test_records_and_saves_hold_no_name_that_is_shown():
    program = f"""
from pathlib import Path
from spit.rules.record import position_lines
from support.simulated_handheld import *
for sample in sorted(Path({str(ROOT)!r}, "host_tests/saves").glob("*.sav")):
    saved = Handheld(drive=MemoryDrive({{"spit.sav": sample.read_bytes()}})).saved
    print(saved.notice, saved.lines())
for game in range(3):
    handheld = Handheld(game=game, rounds=1, points=0, step=0, look=1, nowrap=1).start_alone()
    print(position_lines(handheld.table), handheld.win(0).saved.lines())
"""
    before = python(program)
    assert "rules classic nowrap" in before
    for path, names in {
        "rules/games.py": ("Classic", "Quick", "Speed", "Ace joins King", "No"),
        "play/opponents.py": ("Snail",),
        "state/choices.py": ("Felt", "Night", "Garden"),
        "state/medals.py": ("First out",),
        "state/profiles.py": ("Apple",),
        "state/settings.py": ("On", "Off"),
    }.items():
        for name in names:
            reword("firmware/spit/" + path, f'"{name}"', f'"¿{name[:4]}"')
    assert python(program) == before
