"""TOML as people type it: in any letter case, with curly quotes, and with GP2 or a name left unquoted."""

import re
import tomllib

from spit_tools.errors import InputError
from spit_tools.typed_text import plain_lines, quoted

# Several times any real board file. The cap rules out tomllib's slow cases, and numbers too long to print.
_MAX_SETTINGS_LENGTH = 3500

_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')
_TOKEN = re.compile(r"""(?P<string>"(?:[^"\\]|\\.)*+"?|'[^']*+'?)|(?P<comment>\#.*)|(?P<bare>[^"'\#]+)""")
_BARE_WORD = re.compile(r"\b(gp(?:io)?[0-9]+|rgb|bgr)\b")
_BARE_NAME = re.compile(r"(\w+ ?= ?)(?!(?:true|false)$)([a-z][\w /-]*|[0-9]{4}[a-z]\w*|\u2212[0-9]+)")
_LEADING_ZEROS = re.compile(r"(?<![\w.])0+(?=[0-9])")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


def parse_toml(text: str, name: str) -> dict[str, object]:
    typed = plain_lines(text)
    strict = [_strict_line(line) for line in typed]
    if sum(map(len, strict)) > _MAX_SETTINGS_LENGTH:
        raise InputError(f"{name}: there are far more settings here than a board has. Is it the right file?")
    try:
        return tomllib.loads("\n".join(strict) + "\n")
    except RecursionError:
        raise InputError(f"{name}: the brackets are nested too deeply.") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{name}, {_explain(str(error), typed)}") from None


def _strict_line(line: str) -> str:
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


def _explain(complaint: str, lines: list[str]) -> str:
    position = _POSITION.search(complaint)
    cause = _POSITION.sub("", complaint)
    if not (position and position[1]):
        return f"at the end: {cause.lower()}. Is a closing bracket or quote missing?"
    number = min(int(position[1]), len(lines))
    where = f"line {number}: {quoted(lines[number - 1].strip())}"
    if cause.startswith(("Cannot overwrite", "Cannot declare")):
        return f"{where} is given twice. Keep one."
    return f'{where} is not TOML ({cause.lower()}). Write `key = 2`, `key = [2, 3]` or `key = "text"`.'
