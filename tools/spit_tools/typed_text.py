"""Reading the files that people type, however their editor saved them."""

import difflib
import math
import re
from collections.abc import Iterable
from pathlib import Path

import charset_normalizer

from spit_tools.errors import InputError

MAX_BYTES = 1_000_000
_LONGEST_QUOTE = 40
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

_LINE_END = re.compile("\r\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[^\S\n]")
# Byte-order marks, zero-width spaces, the selectors that follow a suit emoji, and DOS's end of file.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f\x1a]")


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


def plain_lines(text: str) -> list[str]:
    """The lines as an editor numbers them, with every kind of space made an ordinary one."""
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", text))
    return _ODD_SPACE.sub(" ", text).split("\n")


def quoted(word: object) -> str:
    """A piece of the user's file, short and printable enough for a message."""
    text = str(word)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_QUOTE])
    return f"`{shown}...`" if len(text) > _LONGEST_QUOTE else f"`{shown}`"


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """A sentence that refuses `word`, with the nearest known one or else all of them."""
    by_lower_case = {choice.lower(): choice for choice in known}
    nearest = difflib.get_close_matches(word[:_LONGEST_QUOTE].lower(), by_lower_case, n=1, cutoff=0.5)
    if nearest:
        return f"unknown {kind} {quoted(word)}. Did you mean `{by_lower_case[nearest[0]]}`?"
    return f"unknown {kind} {quoted(word)}. Use one of: {', '.join(by_lower_case.values())}."
