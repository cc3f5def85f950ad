"""Gives the firmware's long names short ones, which saves 8 kB of the heap. A crash's log has the long ones.

A short name is "#" and two digits of base 36. They count the fields of NAMES_FILE, which the firmware's
state/crash_report.py reads.
"""

import ast
import re
import string
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product

from spit_tools.names.table import names_in, with_names
from spit_tools.our_files import PACKAGE

NAMES_FILE = f"{PACKAGE}/names.bin"
_FIELD_BYTES = 32
_SHORT_NAMES = ["#" + "".join(pair) for pair in product(string.digits + string.ascii_lowercase, repeat=2)]
# MicroPython's own methods, such as `write` and `count`, are plain words, and so are many of ours.
_LONG_NAME = re.compile(rf"(?!__)(?=.*[A-Z_])\w{{4,{_FIELD_BYTES}}}", re.ASCII)


def shortened(files: Mapping[str, bytes], sources: Iterable[bytes], beside: str) -> dict[str, bytes]:
    """`sources` are the firmware's. Uncompiled code, in `files` or `beside` them, keeps its names."""
    ours: set[str] = set()
    kept = set(
        re.findall(
            r"\w+", " ".join([beside, *files, *(files[n].decode() for n in files if n.endswith(".py"))])
        )
    )
    for defined, spelt_out in map(_survey, sources):
        ours |= defined
        kept |= spelt_out
    modules = {path: names_in(code) for path, code in files.items() if path.endswith(".mpy")}
    used = {name for names in modules.values() for name in names}
    long_names = sorted(
        filter(_LONG_NAME.fullmatch, (ours - kept) & used), key=lambda name: (-len(name), name)
    )
    short: dict[str | int, str] = dict(zip(long_names, _SHORT_NAMES, strict=False))
    renamed = {
        path: with_names(files[path], [short.get(name, name) for name in names])
        for path, names in modules.items()
    }
    fields = "".join(str(name).ljust(_FIELD_BYTES) for name in short)
    return {**files, **renamed, NAMES_FILE: fields.encode()}


@cache
def _survey(source: bytes) -> tuple[set[str], set[str]]:
    """Returns the names that it defines, and those that it also uses as text or takes from MicroPython."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    defined: set[str] = set()
    spelt_out: set[str] = set()
    for node in nodes:
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.arg(arg=name)
                | ast.Name(id=name, ctx=ast.Store())
                | ast.Attribute(attr=name, ctx=ast.Store())
            ):
                defined.add(name)
            case ast.Constant(value=str(text)) if node not in docstrings:
                spelt_out.update(re.findall(r"\w+", text))
            case ast.keyword(arg=str(name)):  # It may become a dictionary's key.
                spelt_out.add(name)
            case ast.ImportFrom(module=str(module)) if not module.startswith(PACKAGE):
                spelt_out.update(alias.name for alias in node.names)
    return defined, spelt_out
