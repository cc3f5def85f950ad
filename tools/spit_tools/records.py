"""`spit replay`: a record's file, and where its moves lead."""

from pathlib import Path

from spit.library import NotationError
from spit.library.reading import read_record
from spit.rules.record import replay_lines
from spit.rules.table import Table
from spit_tools.errors import InputError
from spit_tools.typed_text import read_typed_text


def replay_file(path: Path) -> list[str]:
    return replay_lines(*parse_record(read_typed_text(Path(path)), str(path)))


def parse_record(text: str, name: str) -> tuple[Table, bytes]:
    try:
        return read_record(text, name)
    except NotationError as error:
        raise InputError(str(error)) from None
