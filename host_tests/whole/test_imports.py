import ast
import graphlib
import runpy

import pytest

from spit_tools.locate import FIRMWARE_DIR

# Imports run down this list. `device` stands apart: it imports no other part, and two never import it.
LAYERS = ("main", "handheld", "loop", "flow", "screens", "table", "shell", "draw", "state", "play", "rules")
WITHOUT_DEVICES = ("play", "rules")
TYPES_ONLY = {"collections.abc", "typing"}


def firmware():
    """Each module's name and source."""
    paths = {
        path: path.relative_to(FIRMWARE_DIR).with_suffix("").parts for path in FIRMWARE_DIR.rglob("*.py")
    }
    return {".".join(parts).removesuffix(".__init__"): path.read_text() for path, parts in paths.items()}


def imports(sources):
    """What each module imports, wherever in it, for types alone too."""
    found = {name: set() for name in sources}
    for name, source in sources.items():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                found[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{name} has a relative import"
                members = [f"{node.module}.{alias.name}" for alias in node.names]
                found[name] |= {member if member in sources else node.module for member in members}
    return found


def layer(name):
    return name.removeprefix("spit.").split(".")[0]


def allowed(importer, imported):
    upper, lower = layer(importer), layer(imported)
    if not imported.startswith("spit"):
        return upper not in WITHOUT_DEVICES or imported in TYPES_ONLY
    if lower in ("device", "version", "bundle"):
        return upper not in WITHOUT_DEVICES
    if lower == "screens":
        return upper == "flow"
    return upper in LAYERS and LAYERS.index(upper) <= LAYERS.index(lower)


def faults(sources):
    graph = imports(sources)
    found = [f"{name} imports {other}" for name in graph for other in graph[name] if not allowed(name, other)]
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as circle:
        found.append("a circle: " + " ".join(circle.args[1]))
    return found


def test_imports_run_one_way():
    assert faults(firmware()) == []


@pytest.mark.parametrize(
    ("module", "line", "fault"),
    [
        ("spit.play.lockouts", "if TYPE_CHECKING:\n    from spit.play.referee import Referee", "a circle"),
        ("spit.rules.cards", "def late():\n    from spit.rules import table", "a circle"),
        ("spit.draw.art", "from spit.shell import sounds", "imports spit.shell.sounds"),
        ("spit.screens.title", "import spit.screens.crash", "imports spit.screens.crash"),
        ("spit.device.piezo", "from spit.rules.cards import LEFT", "imports spit.rules.cards"),
        ("spit.play.slap", "from time import ticks_ms", "imports time"),
        ("spit.play.slap", "from micropython import const", "imports micropython"),
    ],
)
def test_a_planted_import_is_found(module, line, fault):
    sources = firmware()
    sources[module] += line
    assert fault in faults(sources)[0]


def test_every_built_in_that_a_file_could_override_is_pinned():
    """An unpinned one costs six searches of the filesystem at each import."""
    found = {name for names in imports(firmware()).values() for name in names if not name.startswith("spit")}
    pinned = runpy.run_path(str(FIRMWARE_DIR / "spit" / "__init__.py"))["_BUILT_INS"]
    assert found - {"gc", "micropython", "sys", "vfs"} - TYPES_ONLY == set(pinned)
