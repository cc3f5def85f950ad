"""Reading the files that people type, however their editor saved them."""

import math
from pathlib import Path

import charset_normalizer

from spit_tools.errors import InputError

MAX_BYTES = 1_000_000
_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp1252",
    "latin_1",
]


def read_typed_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.") from None
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else error.strerror
        raise InputError(f"{path}: can't be read: {cause}.") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{path}: the file is over 1 MB. Is it the right one?")
    text = _decode(content)
    if "\0" in text:
        raise InputError(f"{path}: this is not a text file. Save it as plain text, in UTF-8.")
    return text


def _decode(content: bytes) -> str:
    """Latin-1 fits any bytes, and with no threshold no text is too odd, so there is always a match."""
    matches = charset_normalizer.from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # They come best first, but one zero-width space can rank UTF-8 below Windows-1252. So valid UTF-8 wins,
    # unless it is full of zeros, as UTF-16 with no mark is.
    few_zeros = content.count(0) < len(content) / 4
    return str(max(matches, key=lambda match: match.encoding == "utf_8" and few_zeros))
