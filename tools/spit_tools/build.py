"""The files that go on the Pico."""

import functools
import json
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from spit_tools.boards import Board, device_config
from spit_tools.errors import InputError, SpitError
from spit_tools.locate import FIRMWARE_DIR

MAIN = "main.py"
PACKAGE = "spit"
BOARD_CONFIG = "spit/board.json"

# Compiled machine code would tie a file to one processor and one MicroPython release.
_MACHINE_CODE = (b"@micropython.viper", b"@micropython.native")
# So this one, which is slow to compile at boot, has a compiled copy beside its source.
_KERNELS = "spit/draw/kernels.py"
_KERNELS_FOR_ARM = "spit/draw/kernels_arm.mpy"
_BUILT_SUFFIXES = (".py", ".mpy", ".bin")


def main_signature() -> bytes:
    """The first line of main.py, by which ours is told from anybody else's."""
    return (FIRMWARE_DIR / MAIN).read_bytes().splitlines()[0]


def build_files(board: Board, source: bool = False) -> dict[str, bytes]:
    """Each path on the Pico, without the leading slash, and its content."""
    files = {MAIN: _source(FIRMWARE_DIR / MAIN)}
    for path in sorted((FIRMWARE_DIR / PACKAGE).rglob("*")):
        name = path.relative_to(FIRMWARE_DIR).as_posix()
        if "__pycache__" in name or path.name.startswith("."):
            continue
        if path.suffix == ".bin":
            files[name] = path.read_bytes()
        elif path.suffix == ".py":
            code = _source(path)
            if source or any(mark in code for mark in _MACHINE_CODE):
                files[name] = code
            else:
                files[name.removesuffix(".py") + ".mpy"] = _compile(code, name)
            if name == _KERNELS and not source:
                files[_KERNELS_FOR_ARM] = _compile(code, name, "-march=armv6m")
    files[BOARD_CONFIG] = json.dumps(device_config(board), separators=(",", ":")).encode()
    return files


def _source(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")


@functools.cache
def _compile(code: bytes, name: str, *options: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(code)
        try:
            # -s names the module in tracebacks, in place of its path on this computer.
            compiler = mpy_cross.run(
                *options, "-s", name, "-o", "out.mpy", "in.py", cwd=folder, stderr=subprocess.PIPE, text=True
            )
        except OSError as error:
            raise SpitError(f"mpy-cross won't run ({error}). Reinstall the mpy-cross package.") from None
        complaint = compiler.communicate()[1].replace("in.py", name)
        if compiler.returncode:
            raise SpitError(f"{name} doesn't compile:\n{complaint.strip()}")
        return Path(folder, "out.mpy").read_bytes()


def is_built(name: str) -> bool:
    """Whether a build could have written this path. Anything else in our folder is left alone."""
    return name == BOARD_CONFIG or (name.startswith(PACKAGE + "/") and name.endswith(_BUILT_SUFFIXES))


def write_build(board: Board, out: Path, source: bool = False) -> None:
    files = build_files(board, source)
    try:
        for path in _earlier_build(out):
            if path.relative_to(out).as_posix() not in files:
                path.unlink()
        # The board's file goes first: it marks the folder as a build, even an interrupted one.
        for name in sorted(files, key=lambda name: name != BOARD_CONFIG):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_bytes(files[name])
        for folder in sorted((out / PACKAGE).rglob("*"), reverse=True):
            if folder.is_dir() and not folder.is_symlink() and not any(folder.iterdir()):
                folder.rmdir()
    except OSError as error:
        raise SpitError(f"can't write {error.filename or out}: {error.strerror}.") from None
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1000:.0f} kB, to {out}")


def _earlier_build(out: Path) -> list[Path]:
    """The files that a build left in `out`. Refuses a folder where we would overwrite anything else."""
    main, package = out / MAIN, out / PACKAGE
    inside = [path for path in package.rglob("*") if path.is_file()]
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file. Give --out a folder.")
    if main.exists() and not main.read_bytes().startswith(main_signature()):
        raise InputError(f"{main} is not from a Spit build, and would be lost. Give --out another folder.")
    if package.is_file() or (inside and not (out / BOARD_CONFIG).is_file()):
        raise InputError(f"{package} is not from a Spit build, and would be lost. Give --out another folder.")
    return [path for path in inside if is_built(path.relative_to(out).as_posix())]
