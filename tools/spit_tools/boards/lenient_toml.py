"""TOML as people type it: in any letter case, with curly quotes, and with GP2 or a name left unquoted."""

import re
import tomllib

from spit.library.typed_words import plain_lines, quoted
from spit_tools.boards.faults import MOST_FAULTS, UNREADABLE, Faults

# Several times any real board file. The cap rules out tomllib's slow cases, and numbers too long to print.
_MAX_SETTINGS_LENGTH = 3500

_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')
_TOKEN = re.compile(r"""(?P<string>"(?:[^"\\]|\\.)*+"?|'[^']*+'?)|(?P<comment>\#.*)|(?P<bare>[^"'\#]+)""")
_BARE_WORD = re.compile(r"\b(gp(?:io)?[0-9]+|rgb|bgr)\b")
_BARE_NAME = re.compile(
    r"([\w-]+ ?= ?)(?!(?:true|false)$)([a-z!~][\w /-]*|[0-9]{4}[a-z]\w*|[0-9.]+v3?|\u2212[0-9]+)"
)
_LEADING_ZEROS = re.compile(r"(?<![\w.])0+(?=[0-9])")
_KEY = re.compile(r"[a-z0-9_-]+")
_OPENING = re.compile(r"^\[|\[[^\]]*$")  # of a section, or of a list that goes on below
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


def parse_toml(text: str, faults: Faults) -> dict[str, object]:
    """A line that can't be read is noted and passed over, unless the lines after it depend on it."""
    typed = plain_lines(text)
    strict = [_strict_line(line) for line in typed]
    if sum(map(len, strict)) > _MAX_SETTINGS_LENGTH:
        faults.add("as a whole", "there are far more settings here than a board has. Is it the right file?")
        raise faults.error()
    while len(faults) <= MOST_FAULTS:
        try:
            return _load(strict)
        except RecursionError:
            faults.add("as a whole", "the brackets are nested too deeply.")
            break
        except tomllib.TOMLDecodeError as error:
            if not _pass_over(str(error), typed, strict, faults):
                break
    raise faults.error()


def _load(lines: list[str]) -> dict[str, object]:
    return tomllib.loads("\n".join(lines) + "\n")


def _strict_line(line: str) -> str:
    if line.startswith("```"):  # It came along from a page of Markdown.
        return ""
    # Curly quotes inside straight ones are only text.
    if '"' not in line.partition("#")[0]:
        line = line.translate(_STRAIGHT_QUOTES)
    return _TOKEN.sub(_strict_token, line).strip()


def _strict_token(token: re.Match[str]) -> str:
    if token["bare"]:
        words = _LEADING_ZEROS.sub("", " ".join(token["bare"].lower().split()))
        if named := _BARE_NAME.fullmatch(words):
            return f'{named[1]}"{named[2]}"'
        return _BARE_WORD.sub(r'"\1"', words)
    return token["string"] or ""


def _pass_over(complaint: str, typed: list[str], strict: list[str], faults: Faults) -> bool:
    """Note the fault, and take its line out of `strict`. False if that leaves the rest in doubt."""
    position = _POSITION.search(complaint)
    cause = _POSITION.sub("", complaint).lower()
    if not (position and position[1]):
        faults.add("at the end", f"{cause}. Is a closing bracket or quote missing?")
        return False
    index = min(int(position[1]), len(typed)) - 1
    place, line = f"line {index + 1}", quoted(typed[index].strip())
    if not _is_complete(strict[:index]):
        faults.add(
            place, f"{line} is in a list that can't be read ({cause}). Is a comma or a `]` missing above?"
        )
        return False
    key = _KEY.match(strict[index])
    if cause.startswith(("cannot overwrite", "cannot declare")):
        faults.add(place, f"{line} is given twice. Keep one.")
        strict[index] = ""
    else:
        faults.add(place, f'{line} is not TOML ({cause}). Write `key = 2`, `key = [2, 3]` or `key = "text"`.')
        strict[index] = f'{key[0]} = "{UNREADABLE}"' if key else ""
    return not _OPENING.search(_strict_line(typed[index]))


def _is_complete(lines: list[str]) -> bool:
    try:
        _load(lines)
    except tomllib.TOMLDecodeError:
        return False
    return True
