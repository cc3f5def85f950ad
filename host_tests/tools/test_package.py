"""The wheel, away from the checkout, has all that the commands need."""

import os
import shutil
import subprocess
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from spit_tools.boards import load_board
from spit_tools.build import build_files
from support.fake_laptop import files_in

HERE = Path(__file__).parents[1]
RUN = """
import pathlib, sys
from spit_tools import cli, locate
assert pathlib.Path.cwd() in locate.FIRMWARE_DIR.parents
sys.exit(cli.main())
"""
IMPORT_THE_RULES = """
import site, sys
site.addsitedir(sys.argv[1])
import spit.rules.match, spit.library
assert "spit_tools" not in sys.modules
print(spit.rules.table.__file__)
"""
IMPORT_ALL = """
import importlib, sys
for name in sys.argv[1:]:
    importlib.import_module(name)
"""


def as_a_plain_install(script):
    """Hides what only an extra brings. Adafruit's drivers, for one, bring a `micropython`."""
    needs = list(WheelBuilder(str(HERE.parent)).metadata.core.dependencies)
    installed = {"spit-handheld"}
    while needs:
        need = Requirement(needs.pop())
        name = canonicalize_name(need.name)
        if name not in installed and (not need.marker or need.marker.evaluate({"extra": ""})):
            installed.add(name)
            needs += metadata.requires(name) or []
    hidden = [
        module
        for module, owners in metadata.packages_distributions().items()
        if installed.isdisjoint(map(canonicalize_name, owners)) and module not in sys.stdlib_module_names
    ]
    assert "pytest" in hidden
    return f"import sys; sys.modules.update(dict.fromkeys({hidden}))\n{script}"


def test_the_simulator_and_the_soak_import_with_no_extra():
    tools = HERE.parent / "tools"
    paths = [
        path
        for part in ("sim", "people", "window", "soak")
        for path in (tools / "spit_tools" / part).glob("[a-z]*.py")
    ]
    names = [".".join(path.relative_to(tools).with_suffix("").parts) for path in paths]
    names += ["spit_tools.bench.opponents", "spit_tools.bench.ladder"]
    subprocess.run([sys.executable, "-c", as_a_plain_install(IMPORT_ALL), *names], check=True)


def test_the_wheel_plays_builds_and_replays(tmp_path):
    (wheel,) = WheelBuilder(str(HERE.parent)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")

    def spit(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, "-c", as_a_plain_install(RUN), *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True
        ).stdout

    assert spit("play", "--demo", "--seed", "19").splitlines()[-1].startswith("won ")
    assert spit("replay", str(HERE / "cases" / "stack.spit")) == (HERE / "cases" / "stack.out").read_text()
    spit("build", "--board", "waveshare-2", "--out", "pico")
    assert files_in(tmp_path / "pico") == build_files(load_board("waveshare-2"))


@pytest.mark.parametrize("version", ["standard", "editable"])
def test_an_install_has_the_rules_and_the_library_which_need_nothing_else(tmp_path, version):
    (wheel,) = WheelBuilder(str(HERE.parent)).build(directory=str(tmp_path), versions=[version])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    bare_python = [sys.executable, "-I", "-S", "-c", IMPORT_THE_RULES, tmp_path / "site"]
    table = Path(subprocess.run(bare_python, capture_output=True, text=True, check=True).stdout.strip())
    assert table.is_relative_to(tmp_path) == (version == "standard")
    assert table.read_bytes() == (HERE.parent / "firmware" / "spit" / "rules" / "table.py").read_bytes()
    assert not (tmp_path / "site" / "main.py").exists()


@pytest.mark.parametrize(
    ("platform", "machine", "wanted"),
    [
        ("win32", "ARM64", False),
        ("win32", "AMD64", True),
        ("darwin", "arm64", True),
        ("linux", "aarch64", True),
    ],
)
def test_the_compiler_is_required_only_where_it_has_a_wheel(platform, machine, wanted):
    needs = WheelBuilder(str(HERE.parent)).metadata.core.dependencies_complex.values()
    (compiler,) = [need for need in needs if need.name == "mpy-cross"]
    assert compiler.marker.evaluate({"sys_platform": platform, "platform_machine": machine}) == wanted


@pytest.mark.parametrize(
    ("python", "machine", "wanted"),
    [
        ("3.14", "x86_64", True),
        ("3.11", "aarch64", True),
        ("3.13", "arm64", True),
        ("3.13", "ARM64", True),
        ("3.15", "x86_64", False),
        ("3.11", "armv7l", False),
        ("3.11", "armv6l", False),
    ],
)
def test_littlefs_is_required_only_where_it_has_a_wheel(python, machine, wanted):
    needs = WheelBuilder(str(HERE.parent)).metadata.core.dependencies_complex.values()
    (littlefs,) = [need for need in needs if need.name == "littlefs-python"]
    assert littlefs.marker.evaluate({"python_version": python, "platform_machine": machine}) == wanted


def test_only_a_uf2_needs_littlefs_and_it_says_what_to_install(tmp_path):
    def spit(*arguments):
        without = (
            "import sys; sys.modules['littlefs'] = None; from spit_tools import cli; sys.exit(cli.main())"
        )
        command = [sys.executable, "-c", without, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert spit("build", "--board", "pad", "--out", "pico").returncode == 0
    assert "there is no port" in spit("flash", "--port", "missing").stderr
    refused = spit("build", "--board", "pad", "--model", "pico", "--uf2", "spit.uf2")
    assert (refused.returncode, "pip install littlefs-python`" in refused.stderr) == (1, True)


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
@pytest.mark.parametrize("first_lines", ["#!{}", "#!/bin/sh\n'''exec' \"{}\""], ids=["plain", "with spaces"])
def test_make_keeps_its_environment_unless_the_clone_was_copied(tmp_path, first_lines):
    def plan(clone):
        return subprocess.run(["make", "-n", "play"], cwd=clone, capture_output=True, text=True).stdout

    clone = tmp_path.resolve() / "my spit"
    (clone / ".venv" / "bin").mkdir(parents=True)
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy2(HERE.parent / name, clone)
    (clone / ".venv" / "bin" / "pip").write_text(first_lines.format(clone / ".venv" / "bin" / "python"))
    (clone / ".venv" / "has-spit").touch()
    assert ("pip" in plan(clone), "spit play" in plan(clone)) == (False, True)
    assert all(step in plan(shutil.copytree(clone, tmp_path / step)) for step in ("rm -rf", "pip install"))


def test_the_commands_work_without_the_compiler(tmp_path, monkeypatch):
    without = "import sys; sys.modules['mpy_cross'] = None; from spit_tools import cli; sys.exit(cli.main())"
    for arguments in (["play", "--demo", "--seed", "19"], ["build", "--board", "pad", "--out", "pico"]):
        subprocess.run([sys.executable, "-c", without, *arguments], cwd=tmp_path, check=True)
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    assert files_in(tmp_path / "pico") == build_files(load_board("pad"), source=True)
