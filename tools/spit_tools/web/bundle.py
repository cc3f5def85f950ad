"""Puts the runtime, the firmware and the page's own parts into one HTML file."""

import base64
import gzip
import html
import json
import re
from dataclasses import replace
from pathlib import Path

from spit.version import VERSION
from spit_tools.boards import load_board
from spit_tools.build import lacks_compiler, loose_files
from spit_tools.errors import InputError
from spit_tools.web import runtime
from spit_tools.window.keys import DEFAULT_LAYOUT, LAYOUTS, MENU_KEYS

_HERE = Path(__file__).parent
_PAGE = _HERE / "page"
_SIGNATURE = b'<meta name="generator" content="spit web">'
_MACHINE_CODE = re.compile(rb"@micropython\.(viper|native)")
_IMPORT = re.compile(r"^import .*$", re.MULTILINE)


def _device_files() -> dict[str, bytes]:
    """A pad's build and the port. WebAssembly has no viper, so those functions run as plain Python."""
    built = loose_files(replace(load_board("pad"), battery=False), lacks_compiler())
    files = {
        name: _MACHINE_CODE.sub(b"", content) if name.endswith(".py") else content
        for name, content in built.items()
        if not name.endswith("_arm.mpy")
    }
    for path in sorted((_HERE / "port").glob("*.py")):
        files[f"port/{path.name}"] = _text(path).encode()
    return files


def _script() -> str:
    """The page's modules as one, since a page from a file can't import another. Only main.js acts."""
    paths = sorted(_PAGE.glob("*.js"), key=lambda path: (path.name == "main.js", path.name))
    return "\n".join(_IMPORT.sub("", _text(path)) for path in paths)


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def build_page() -> bytes:
    script, wasm = runtime.load_runtime()
    files = {"micropython.wasm": wasm, **_device_files()}
    cargo = {
        "sizes": {name: len(content) for name, content in files.items()},
        "gzip": base64.b64encode(gzip.compress(b"".join(files.values()), mtime=0)).decode(),
        "layouts": LAYOUTS["pad"],
        "defaultLayout": DEFAULT_LAYOUT,
        "menuKeys": MENU_KEYS,
    }
    licences = _text(_PAGE / "licences.txt") + _text(_HERE.parent / "art" / "fonts" / "OFL.txt")
    parts = {
        "style": _text(_PAGE / "style.css"),
        "version": VERSION,
        "runtime_version": runtime.VERSION,
        "licences": html.escape(licences),
        "cargo": json.dumps(cargo),
        "runtime": script,
        "script": _script(),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], _text(_PAGE / "index.html")).encode()


def write_page(out: Path) -> None:
    if out.is_dir():
        raise InputError(f"{out} is a folder. Give --out a file, such as {out / 'index.html'}.")
    if out.is_file() and out.stat().st_size and _SIGNATURE not in out.read_bytes():
        raise InputError(f"{out} is not a Spit page, and would be lost. Give --out another file.")
    page = build_page()
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(page)
    print(f"Wrote {out}, {len(page) / 1000:.0f} kB. Open it in a browser, or put it on any static host.")
