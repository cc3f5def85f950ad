"""Finds and runs the programs that are not Python packages."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from spit_tools.errors import SpitError

FONT = "DejaVu Sans"
TIMEOUT_S = 180
OLDEST_KICAD = 9

_DEBIAN_PACKAGES = {
    "fc-list": "fontconfig",
    "gerbv": "gerbv",
    "openscad": "openscad",
    "rsvg-convert": "librsvg2-bin",
    "Xvfb": "xvfb",
}
_PYTHON_PACKAGES = ("manifold3d", "schemdraw", "trimesh")


def require_all() -> None:
    """Names everything that is missing at once, each with the command that installs it."""
    debian = {name: package for name, package in _DEBIAN_PACKAGES.items() if not shutil.which(name)}
    if not _output("fc-list", f"{FONT}:style=Bold"):  # OpenSCAD would leave the lettering out
        debian[f"the font {FONT}"] = "fonts-dejavu-core"
    missing = [f"{name} (sudo apt-get install {package})" for name, package in debian.items()]
    version = _output("kicad-cli", "version").partition(".")[0]  # KiCad 6 has no kicad-cli
    if not version.isdigit() or int(version) < OLDEST_KICAD:
        advice = "from kicad.org; on Debian 12, run .ci/hardware-programs"
        missing.append(f"kicad-cli of KiCad {OLDEST_KICAD} or later, on PATH ({advice})")
    missing += [f"{name} (make hardware)" for name in _PYTHON_PACKAGES if not find_spec(name)]
    if missing:
        raise SpitError("\n  ".join(["the hardware build needs:", *missing]))


def run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT_S, env=env)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SpitError(f"{command[0]} failed: {error}") from error
    if done.returncode:
        raise SpitError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")


@contextmanager
def kicad_copy(design: Path) -> Iterator[Path]:
    """`design` in a copy of its project, because KiCad writes beside whatever it opens."""
    with tempfile.TemporaryDirectory() as scratch:
        yield shutil.copytree(design.parent, Path(scratch, "project")) / design.name


def kicad(copy: Path, command: str, output: Path) -> None:
    """Runs kicad-cli on a `kicad_copy`, without the user's settings."""
    env = {**os.environ, "KICAD_CONFIG_HOME": str(copy.parent / "settings")}
    run("kicad-cli", *command.split(), "--output", output, copy, env=env)


@contextmanager
def virtual_screen() -> Iterator[dict[str, str]]:
    """An environment whose windows open out of sight."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise SpitError("Xvfb did not start")
            yield {**os.environ, "DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()


def svg_to_png(svg: Path, png: Path, width_px: int) -> None:
    run("rsvg-convert", "--background-color=white", f"--width={width_px}", "--output", png, svg)


def _output(*command: str) -> str:
    if not shutil.which(command[0]):
        return ""
    return subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT_S).stdout
