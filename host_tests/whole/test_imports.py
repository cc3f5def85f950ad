import ast
import runpy

import pytest

from spit_tools.locate import FIRMWARE_DIR

MAY_IMPORT = {
    "rules": ("spit.rules",),
    "play": ("spit.rules", "spit.play"),
    "draw": ("spit.rules", "spit.draw", "array", "micropython"),
    "ui": ("spit.draw", "spit.rules", "spit.play", "spit.ui", "array", "gc", "micropython", "struct", "sys"),
    "device": ("spit.device", "array", "binascii", "json", "machine", "micropython", "os", "struct", "time"),
}


def imports(node):
    """Those that run: an import for type checking alone is left out."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from (alias.name for alias in child.names)
        elif isinstance(child, ast.ImportFrom):
            yield child.module
        elif not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield from imports(child)


def test_every_built_in_that_a_file_could_override_is_pinned():
    """An unpinned one costs six searches of the filesystem at each import."""
    found = {name for path in FIRMWARE_DIR.rglob("*.py") for name in imports(ast.parse(path.read_text()))}
    pinned = runpy.run_path(str(FIRMWARE_DIR / "spit" / "__init__.py"))["_BUILT_INS"]
    never_overridden = {"gc", "micropython", "sys"}
    assert {name for name in found if not name.startswith("spit")} - never_overridden == set(pinned)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_run_one_way(layer):
    found = {
        name
        for path in (FIRMWARE_DIR / "spit" / layer).glob("*.py")
        for name in imports(ast.parse(path.read_text()))
    }
    assert found
    assert [name for name in found if not name.startswith(MAY_IMPORT[layer])] == []
