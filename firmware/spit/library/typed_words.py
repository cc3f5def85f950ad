"""Taking text as people type it, and quoting it back to them."""

import difflib
import re
from collections.abc import Iterable

_LONGEST_QUOTE = 40
_LINE_END = re.compile("\r\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[^\S\n]")
# Byte-order marks, zero-width spaces, the selectors that follow a suit emoji, and DOS's end of file.
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f\x1a]")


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
