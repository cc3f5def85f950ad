"""The letters that the game can draw, and the check that its texts have no others."""

import ast
import re
import unicodedata
from collections.abc import Iterator

from spit_tools.errors import InputError
from spit_tools.locate import PACKAGE_DIR

LETTERS = "".join(chr(code) for code in range(256) if chr(code).isprintable()) + "\N{NO-BREAK SPACE}"
_MAY_HAVE_OTHERS = re.compile(r"[^\0-~]|\\[uUN]|\\x[7-9aA]")


def check_letters() -> None:
    """Raises InputError, with a line for each letter in the firmware's texts that can't be drawn."""
    faults = [
        f"{path}, line {line}: {fault}"
        for path in sorted(PACKAGE_DIR.rglob("[!.]*.py"))
        if path.parent != PACKAGE_DIR / "library"  # It draws nothing.
        for line, fault in sorted(set(_faults_in(path.read_bytes())))
    ]
    if faults:
        raise InputError("\n".join(faults))


def _faults_in(content: bytes) -> Iterator[tuple[int, str]]:
    try:
        source = content.decode()
        nodes = list(ast.walk(ast.parse(content))) if _MAY_HAVE_OTHERS.search(source) else []
    except UnicodeDecodeError as error:
        yield content.count(b"\n", 0, error.start) + 1, "this letter isn't in UTF-8. Save the file as UTF-8."
        return
    except SyntaxError:  # The compiler says more about it.
        return
    lines = source.split("\n")
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
            own_lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
            # The codes below a space are the game's own signs.
            for letter in {each for each in node.value if each >= " " and each not in LETTERS}:
                line = next((number for number in own_lines if letter in lines[number - 1]), node.lineno)
                name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
                yield line, f"the game can't draw {letter!r} ({name}). It has the letters of Latin-1."
