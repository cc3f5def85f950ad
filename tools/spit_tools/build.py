"""The files that go on the Pico."""

import functools
import importlib.util
import json
import subprocess
import tempfile
from pathlib import Path

from spit_tools.art.letters import check_letters
from spit_tools.boards import Board, device_config
from spit_tools.build_folder import replace_build
from spit_tools.bundle import BUNDLE, pack, pack_copies
from spit_tools.errors import SpitError
from spit_tools.geometry.packing import GEOMETRY_FILE, packed_geometry
from spit_tools.locate import FIRMWARE_DIR, MAIN_FILE
from spit_tools.manifest import MANIFEST, manifest_of
from spit_tools.our_files import BOARD_CONFIG, MAIN, PACKAGE

OLDEST_MICROPYTHON = (1, 25)

# Compiled machine code would tie a file to one processor and one MicroPython release.
_MACHINE_CODE = (b"@micropython.viper", b"@micropython.native")
# So these, which are slow to compile at boot, have a copy for Arm beside their source.
_ALSO_COMPILED = ("spit/device/edges.py", "spit/draw/kernels.py")
_ASSEMBLY = "spit/draw/face_arm.py"  # a faster face.py, for the same Picos
# These open the bundle, or must work when no compiled file does.
_ALWAYS_SOURCE = (MAIN, "spit/__init__.py", "spit/failed_start.py")
_OUTSIDE_THE_BUNDLE = (*_ALWAYS_SOURCE, "spit/loader.mpy", "spit/code_bundle.mpy")

FOR_THE_PAGE = ("spit/web/",)
_NOT_FOR_A_PICO = (*FOR_THE_PAGE, "spit/library/")


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def write_build(board: Board, out: Path, source: bool = False) -> None:
    files = files_to_install(board, source)
    replace_build(out, files, loose_files(board, source=True))
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1000:.0f} kB, to {out}")


def files_to_install(board: Board, source: bool = False) -> dict[str, bytes]:
    return build_files(board, source or lacks_compiler())


def lacks_compiler() -> bool:
    """Says so too, because the build must then be source. There is none for Windows on ARM."""
    if _has_compiler():
        return False
    print("mpy-cross is not installed, so the game goes as source files, which take longer to start.")
    return True


def _has_compiler() -> bool:
    return importlib.util.find_spec("mpy_cross") is not None


def build_files(board: Board, source: bool = False) -> dict[str, bytes]:
    """Each path on the Pico, without the leading slash, and its content."""
    files = loose_files(board, source)
    files = files | {BUNDLE: _compiled_copies(files)} if source else bundled(files)
    return files | {MANIFEST: manifest_of(board.name, files, source)}


def _compiled_copies(files: dict[str, bytes]) -> bytes:
    if not _has_compiler():
        print(
            "Without mpy-cross, the game on an RP2040 restarts now and then for want of memory. "
            "A UF2 that was built on another computer doesn't."
        )
        return b""  # It still replaces any bundle that is there.
    sources = {name: code for name, code in files.items() if _is_compiled(name, code)}
    compiled = {_compiled_name(name): _compile(code, name) for name, code in sources.items()}
    return pack_copies(sources, compiled)


def _is_compiled(name: str, code: bytes) -> bool:
    is_portable = not any(mark in code for mark in _MACHINE_CODE)
    return name.endswith(".py") and name not in _ALWAYS_SOURCE and is_portable


def _compiled_name(name: str, suffix: str = "") -> str:
    return f"{name.removesuffix('.py')}{suffix}.mpy"


def bundled(files: dict[str, bytes]) -> dict[str, bytes]:
    modules = {
        name: code
        for name, code in files.items()
        if name.endswith((".py", ".mpy")) and name not in _OUTSIDE_THE_BUNDLE
    }
    rest = {name: content for name, content in files.items() if name not in modules}
    return rest | {BUNDLE: pack(modules)}


def loose_files(board: Board, source: bool = False) -> dict[str, bytes]:
    """The build with each module as a file of its own."""
    check_letters()
    files = {MAIN: _source(MAIN_FILE)}
    for path in sorted((FIRMWARE_DIR / PACKAGE).rglob("*")):
        name = path.relative_to(FIRMWARE_DIR).as_posix()
        if "__pycache__" in name or path.name.startswith(".") or name.startswith(_NOT_FOR_A_PICO):
            continue
        if path.suffix == ".bin":
            files[name] = path.read_bytes()
        elif name == _ASSEMBLY:
            if not source:
                files[_compiled_name(name)] = _compile(_source(path), name, "-march=armv6m")
        elif path.suffix == ".py":
            code = _source(path)
            if source or not _is_compiled(name, code):
                files[name] = code
            else:
                files[_compiled_name(name)] = _compile(code, name)
            if name in _ALSO_COMPILED and not source:
                files[_compiled_name(name, "_arm")] = _compile(code, name, "-march=armv6m")
    files[BOARD_CONFIG] = json.dumps(device_config(board), separators=(",", ":")).encode()
    files[GEOMETRY_FILE] = packed_geometry(board)
    return files


def _source(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")


@functools.cache
def _compile(code: bytes, name: str, *options: str) -> bytes:
    import mpy_cross

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(code)
        try:
            # -s names it in tracebacks. The module's name is in the Pico's heap anyway, and a path is not.
            module = name.removesuffix(".py").replace("/", ".")
            compiler = mpy_cross.run(
                *options,
                "-s",
                module,
                "-o",
                "out.mpy",
                "in.py",
                cwd=folder,
                stderr=subprocess.PIPE,
                text=True,
            )
        except OSError as error:
            raise SpitError(f"mpy-cross won't run ({error}). Reinstall the mpy-cross package.") from None
        complaint = compiler.communicate()[1].replace("in.py", name)
        if compiler.returncode:
            raise SpitError(f"{name} doesn't compile:\n{complaint.strip()}")
        return Path(folder, "out.mpy").read_bytes()
