"""A checked copy of every file on a Pico, kept on this computer while its filesystem is replaced.

A copy is a folder. `files/` is the Pico's tree, and `index.json` has each file's place and digest. A mark,
written last, says that they have yet to go back. Nothing here removes a finished copy.
"""

import contextlib
import json
import os
import re
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import platformdirs

from spit_tools.errors import SpitError
from spit_tools.flash.link import rename_advice
from spit_tools.flash.pico import UPLOAD, Pico
from spit_tools.manifest import digest
from spit_tools.our_files import MAIN, folders_of
from spit_tools.output import WriteError
from spit_tools.programs import SPIT

_INDEX = "index.json"
_WAITING = "not-yet-put-back"
# A name that every system stores as it is. Windows keeps some for devices, and drops a last dot or space.
_PLAIN_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)\b)[\w .+-]{0,99}[\w+-]", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class _File:
    path: str  # on the Pico
    place: str  # inside the copy
    digest: str


def copies_folder() -> Path:
    return Path(platformdirs.user_data_dir("spit")) / "copies"


def take_copy(pico: Pico, most_bytes: int) -> None:
    """`most_bytes` is the size of the filesystem that the files must go back to."""
    pico_id = pico.unique_id()
    try:
        copies_folder().mkdir(parents=True, exist_ok=True)
        # Only its owner can read such a folder, and a Pico W's files often hold a Wi-Fi password.
        copy = Path(tempfile.mkdtemp(prefix=f"{pico_id}-{time.strftime('%Y%m%d')}-", dir=copies_folder()))
        try:
            has_files = _fill(copy, pico, most_bytes)
        except BaseException:
            shutil.rmtree(copy, ignore_errors=True)  # Half a copy could be taken for a whole one.
            raise
        # An empty Pico W may have been given its own MicroPython again, after an interrupted run.
        for earlier in waiting_copies(pico_id) if has_files else ():
            (earlier / _WAITING).unlink()
            print(f"An earlier copy of this Pico's files stays in {earlier}.")
        _store(copy / _WAITING, b"")
    except OSError as error:
        raise SpitError(f"{WriteError(copies_folder(), error)} Nothing on the Pico was changed.") from None


def _fill(copy: Path, pico: Pico, most_bytes: int) -> bool:
    """Returns whether there were any files."""
    pico.unmount_other_drives()
    contents = pico.contents(everything=True)
    if contents.blocks * contents.block_size > most_bytes:
        raise SpitError(
            "something larger than the Pico's own flash is mounted at /, so its files can't be copied. "
            "Nothing was changed. If boot.py mounts a card there, take the card out, and try again."
        )
    paths = sorted(contents.sizes.keys() - {UPLOAD})
    print(f"Copying {len(paths)} files to {copy}", flush=True)
    places = _places(paths)
    for path in paths:
        _store(copy / places[path], pico.read(path, contents.sizes[path]))
    files = [_File(path, places[path], digest((copy / places[path]).read_bytes())) for path in paths]
    is_same_list = pico.contents(everything=True).sizes == contents.sizes
    if not is_same_list or any(pico.digest(file.path) != file.digest for file in files):
        raise SpitError(
            "the copy differs from the Pico's files, so nothing was changed. Try again, with another cable. "
            "If boot.py starts something that writes files, that is why. "
            + rename_advice(pico.port, "boot.py")
        )
    index = {"folders": sorted(contents.folders), "files": [asdict(file) for file in files]}
    _store(copy / _INDEX, json.dumps(index, indent=1).encode())
    return bool(files)


def _places(paths: list[str]) -> dict[str, str]:
    """A file gets a number if some system would refuse its path, or take it for another's by its case."""
    uses = Counter(path.lower() for path in {*paths, *folders_of(paths)})

    def is_plain(path: str) -> bool:
        is_distinct = all(uses[part.lower()] == 1 for part in (path, *folders_of([path])))
        return is_distinct and all(map(_PLAIN_NAME.fullmatch, path.split("/")))

    return {
        path: f"files/{path}" if is_plain(path) else f"renamed/{number}" for number, path in enumerate(paths)
    }


def _store(path: Path, content: bytes) -> None:
    """It is on the disk when this returns, because it may soon be the only one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def waiting_copies(pico_id: str = "*") -> list[Path]:
    return sorted(mark.parent for mark in copies_folder().glob(f"{pico_id}-*/{_WAITING}"))


def put_back_waiting_copy(pico: Pico) -> None:
    """A file that the Pico has already is never replaced: it is from an interrupted run, or newer."""
    for copy in waiting_copies(pico.unique_id()):
        folders, files = _read_index(copy)
        print(f"Putting back {len(files)} files from {copy}", flush=True)
        contents = pico.contents(everything=True)
        pico.make_folders(folders - contents.folders)
        # What starts a program goes last, so that half of one never runs.
        for file in sorted(files, key=lambda file: file.path in ("boot.py", MAIN)):
            if file.path not in contents.sizes:
                _put_back(pico, copy, file)
            elif pico.digest(file.path) != file.digest:
                print(f"The Pico has a newer /{file.path}, which stays. The old one is {copy / file.place}.")
        (copy / _WAITING).unlink()
        print(f"The copy stays in {copy} until you remove it.")


def _put_back(pico: Pico, copy: Path, file: _File) -> None:
    place = copy / file.place
    content = place.read_bytes() if place.exists() else None
    if content is None or digest(content) != file.digest:
        print(f"/{file.path} is NOT put back, because {place} has been changed or removed.")
        return
    pico.write(file.path, content)
    if pico.digest(file.path) != file.digest:
        pico.remove_files([file.path])
        raise SpitError(f"/{file.path} arrived damaged. Try another cable.")


def _read_index(copy: Path) -> tuple[set[str], list[_File]]:
    """The folders, and the files."""
    try:
        index = json.loads((copy / _INDEX).read_bytes())
        return set(index["folders"]), [_File(**file) for file in index["files"]]
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        raise SpitError(
            f"{copy / _INDEX} is missing or damaged. Copy the files beside it to the Pico yourself, "
            f"and then remove {copy / _WAITING}."
        ) from None


@contextlib.contextmanager
def reminding_of_copies() -> Iterator[None]:
    """However a command ends, its last words say where any files are that have yet to go back."""
    try:
        yield
    except BaseException as error:
        for reminder in _reminders():
            error.add_note(reminder)
        raise
    for reminder in _reminders():
        print(reminder, file=sys.stderr)


def _reminders() -> list[str]:
    return [
        f"A Pico W's files are safe in {copy}. To finish, attach it and run `{SPIT} flash`. "
        "If it isn't found, hold BOOTSEL while you plug it in."
        for copy in waiting_copies()
    ]
