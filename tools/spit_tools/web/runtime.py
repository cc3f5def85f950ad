"""MicroPython's WebAssembly port, fetched once with npm into the user's cache."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from spit_tools.errors import SpitError
from spit_tools.uf2 import cache_dir

PACKAGE = "@micropython/micropython-webassembly-pyscript"
VERSION = "1.29.0-6"
_SHA512 = "kLwGPJFsLY/2aUPmzZxpvauFSmKc0SlJWVvvEttULR0poVQ6W9HV//1fUJyxrGWAxCVDw9aYqJ0LAog0ZLjYVA=="


class Runtime(NamedTuple):
    script: str
    wasm: bytes


def load_runtime() -> Runtime:
    path = cache_dir() / f"micropython-webassembly-{VERSION}.tgz"
    if not (path.is_file() and _is_genuine(path)):
        _download(path)
    with tarfile.open(path) as archive:
        script, wasm = (archive.extractfile(f"package/micropython.{kind}") for kind in ("mjs", "wasm"))
        assert script and wasm
        return Runtime(script.read().decode(), wasm.read())


def _is_genuine(path: Path) -> bool:
    return hashlib.sha512(path.read_bytes()).digest() == base64.b64decode(_SHA512)


def _download(path: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SpitError(
            "npm is needed once, to fetch MicroPython for the browser. Install Node.js, which includes it, "
            "from https://nodejs.org (on Debian or Ubuntu: sudo apt install npm), then try again."
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        command = [npm, "pack", "--ignore-scripts", "--loglevel=error", f"{PACKAGE}@{VERSION}"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        fetched = next(Path(folder).glob("*.tgz"), None)
        if done.returncode or fetched is None:
            raise SpitError(f"npm couldn't fetch {PACKAGE}. Check the connection.\n{done.stderr.strip()}")
        if not _is_genuine(fetched):
            raise SpitError(f"npm's {PACKAGE} {VERSION} has the wrong checksum, so it was not used.")
        fetched.replace(path)
