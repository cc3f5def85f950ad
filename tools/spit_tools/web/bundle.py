"""Puts the runtime, the firmware and the page's own parts into one HTML file."""

import base64
import gzip
import html
import json
import re
from collections.abc import Mapping
from pathlib import Path

from spit.version import VERSION
from spit_tools.output import check_replaceable, write_output
from spit_tools.web import runtime
from spit_tools.web.port_files import device_files
from spit_tools.window.keys import DEFAULT_LAYOUT, LAYOUTS, MENU_KEYS, SIGN_NAMES

_HERE = Path(__file__).parent
_PAGE = _HERE / "page"
_FONTS = _HERE.parent / "art" / "fonts"
_SIGNATURE = b'<meta name="generator" content="spit web">'
_IMPORT = re.compile(r"^import .*$", re.MULTILINE)


def _script() -> str:
    """The page's modules as one, since a page from a file can't import another. Only main.js acts."""
    paths = sorted(_PAGE.glob("*.js"), key=lambda path: (path.name == "main.js", path.name))
    return "\n".join(_IMPORT.sub("", _text(path)) for path in paths)


def _with_a_hook_for_the_wasm(script: str) -> str:
    """The runtime's loader takes only an address. This passes boot.js's `instantiateWasm` to Emscripten."""
    before, after = script.split("let Module={")
    return before + "let Module={instantiateWasm:options.instantiateWasm," + after


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def filled(template: str, parts: Mapping[str, str]) -> bytes:
    """That file of page/, with each {{name}} replaced."""
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], _text(_PAGE / template)).encode()


def page_parts() -> dict[str, str]:
    """What fills index.html, for a page that stands alone."""
    script, wasm = runtime.load_runtime()
    files = {"micropython.wasm": wasm, **device_files()}
    cargo = {
        "sizes": {name: len(content) for name, content in files.items()},
        "gzip": base64.b64encode(gzip.compress(b"".join(files.values()), mtime=0)).decode(),
        "layouts": LAYOUTS["pad"],
        "defaultLayout": DEFAULT_LAYOUT,
        "menuKeys": MENU_KEYS,
        "signNames": SIGN_NAMES,
    }
    licences = _text(_PAGE / "licences.txt") + _text(_FONTS / "OFL.txt")
    return {
        "site_sources": "",
        "site_tags": "",
        "font": base64.b64encode((_FONTS / "barlow-semi-condensed-700-normal.woff").read_bytes()).decode(),
        "style": _text(_PAGE / "stage.css") + _text(_PAGE / "words.css"),
        "version": VERSION,
        "runtime_version": runtime.VERSION,
        "licences": html.escape(licences),
        "needs": _text(_PAGE / "apart" / "needs.js"),
        "cargo": json.dumps(cargo),
        "runtime": _with_a_hook_for_the_wasm(script),
        "script": _script(),
    }


def build_page() -> bytes:
    return filled("index.html", page_parts())


def is_a_page(content: bytes) -> bool:
    return _SIGNATURE in content


def write_page(out: Path) -> None:
    check_replaceable(out, "--out", "a Spit page", is_a_page)
    page = build_page()
    write_output(out, page)
    print(f"Wrote {out}, {len(page) / 1000:.0f} kB. Open it in a browser, or put it on any static host.")
