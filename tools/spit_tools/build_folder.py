"""Putting a build in a folder, in place of an earlier one and of nothing else."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from spit_tools.errors import InputError
from spit_tools.our_files import PACKAGE, folders_of
from spit_tools.output import WriteError, write_output

# Each path that we wrote, with the SHA-256 of each content that we may have left there.
RECORD = ".spit-build.json"
_ELSEWHERE = "Move it away, or give --out another folder."


def replace_build(out: Path, files: Mapping[str, bytes], modules: Iterable[str]) -> None:
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file. Give --out a folder.")
    try:
        _check_paths(out, [*files, RECORD])
        ours = _earlier_build(out)
        _check_nothing_is_lost(out, files, modules, ours)
        new = {name: [_digest(content)] for name, content in files.items()}
        # Until the end the record vouches for both builds, so an interrupted one can be run again.
        _write_record(out, new | {name: [digest, *new.get(name, [])] for name, digest in ours.items()})
        _remove(out, sorted(ours.keys() - files.keys()))
        for name, content in files.items():
            write_output(out / name, content)
        _write_record(out, new)
    except OSError as error:
        raise WriteError(error.filename or out, error) from None


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _is_direct(out: Path, name: str) -> bool:
    """Whether the path lies inside `out`, with no link on the way."""
    # Path.resolve would raise RuntimeError for a loop of links.
    path, root = out / name, Path(os.path.realpath(out))
    is_inside = root in (root / name).parents
    return is_inside and not path.is_symlink() and Path(os.path.realpath(path)) == root / name


def _check_paths(out: Path, names: list[str]) -> None:
    folders = folders_of(names)
    for name in sorted({*folders, *names}):
        path = out / name
        if not _is_direct(out, name):
            raise InputError(f"{path} is a link, and a build never writes through one. {_ELSEWHERE}")
        if path.exists() and not (path.is_dir() if name in folders else path.is_file()):
            raise InputError(f"{path} is not from a Spit build, and is in the way. {_ELSEWHERE}")


def _earlier_build(out: Path) -> dict[str, str]:
    """The digest of each file that is still as the record says we left it."""
    if not (out / RECORD).exists():
        return {}
    record = _parse_record(out, (out / RECORD).read_bytes())
    present = [name for name in record if _is_direct(out, name) and (out / name).is_file()]
    digests = {name: _digest((out / name).read_bytes()) for name in present}
    return {name: digest for name, digest in digests.items() if digest in record[name]}


def _parse_record(out: Path, text: bytes) -> dict[str, list[str]]:
    try:
        return {name: list(digests) for name, digests in json.loads(text).items()}
    except (ValueError, TypeError, AttributeError):
        raise InputError(f"{out / RECORD} is damaged. {_ELSEWHERE}") from None


def _check_nothing_is_lost(
    out: Path, files: Mapping[str, bytes], modules: Iterable[str], ours: Mapping[str, str]
) -> None:
    # An edited module that stayed beside a compiled build would seem to count, and wouldn't.
    for name in [*files, *modules]:
        path = out / name
        if name not in ours and path.is_file() and path.read_bytes() != files.get(name):
            raise InputError(f"{path} is not from a Spit build, or has been edited since. {_ELSEWHERE}")
    if not (out / RECORD).exists() and any(path.is_file() for path in (out / PACKAGE).rglob("*")):
        raise InputError(f"{out / PACKAGE} is not from a Spit build. {_ELSEWHERE}")


def _remove(out: Path, names: list[str]) -> None:
    for name in names:
        (out / name).unlink()
    for folder in sorted(folders_of(names), reverse=True):
        if not any((out / folder).iterdir()):
            (out / folder).rmdir()


def _write_record(out: Path, record: Mapping[str, list[str]]) -> None:
    write_output(out / RECORD, json.dumps(record, indent=1).encode())
