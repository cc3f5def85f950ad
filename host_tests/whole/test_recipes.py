"""Each recipe of docs/extending.md, applied from the manual's own text and played."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from support import recipe_checks
from support.project_copy import ROOT, edit, spit, work_in_a_copy

SECTIONS = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8").split("\n## ")
RECIPES = {text.split("\n")[0].lower().replace(" ", "_"): text for text in SECTIONS if "```diff" in text}


def apply(recipe):
    """Returns the files that it touched."""
    diff = "".join(re.findall(r"```diff\n(.*?)```", recipe, re.DOTALL))
    hunks = re.findall(r"^--- (.*)\n((?:[ +].*\n|-(?!-- ).*\n)+)", diff, re.MULTILINE)
    for path, hunk in hunks:
        old, new = ("".join(line[1:] for line in hunk.splitlines(True) if line[0] != mark) for mark in "+-")
        if old:
            edit(path, old, new)
        else:
            with open(path, "x", encoding="utf-8") as file:
                file.write(new)
    return {path for path, _ in hunks}


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    work_in_a_copy(tmp_path, monkeypatch)


def test_the_manual_has_the_seven_recipes():
    assert len(RECIPES) == 7
    assert all(hasattr(recipe_checks, name) for name in RECIPES)


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_touches_few_files_and_builds_and_plays(name):
    assert 1 <= len(apply(RECIPES[name])) <= (3 if name == "a_medal" else 2)
    if "make art" in RECIPES[name]:
        python("-m", "spit_tools.art")
    assert spit("build", "--board", "pad", "--out", "built").returncode == 0
    checks = f"{name}('pad'); {name}('waveshare-1.3')"
    python("-c", f"import spit_tools; from support.recipe_checks import {name}; {checks}")


def test_all_the_recipes_go_together_and_an_opponent_needs_no_face():
    for recipe in RECIPES.values():
        apply(recipe)
    assert b"SPRINT" in Path("firmware/spit/rules/games.py").read_bytes()
    python(
        "-c",
        "import spit_tools; from support.recipe_checks import *\n"
        "assert 'ZOë WINS!' in play_a_match(Handheld(step=29, game=3, equal=1).start_alone())",
    )
