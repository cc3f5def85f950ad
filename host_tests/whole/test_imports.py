import ast
import functools
import graphlib
import re

import pytest

from spit_tools.locate import FIRMWARE_DIR
from support.limits import DEEPEST_IMPORTS
from support.simulated_handheld import Handheld

# Imports run down this list. `device` stands apart: it imports no other part, and two never import it.
LAYERS = (
    "web",
    "front_end",
    "handheld",
    "loop",
    "flow",
    "screens",
    "table",
    "shell",
    "draw",
    "state",
    "play",
    "rules",
)
WITHOUT_DEVICES = ("play", "rules")
parsed = functools.cache(ast.parse)
TYPES_ONLY = {"collections.abc", "typing"}
OUTSIDE_THE_GAME = ("main.py", "failed_start.py")  # They deal with a game that won't load.


def firmware():
    """Each module's name and source."""
    paths = {
        path: path.relative_to(FIRMWARE_DIR).with_suffix("").parts
        for path in FIRMWARE_DIR.rglob("*.py")
        if path.name not in OUTSIDE_THE_GAME and path.parent.name != "library"  # No build has the library.
    }
    return {".".join(parts).removesuffix(".__init__"): path.read_text() for path, parts in paths.items()}


def loader():
    return Handheld().sandbox.load("spit.loader")


def imports(sources):
    """What each module imports, wherever in it, for types alone too."""
    found = {name: set() for name in sources}
    for name, source in sources.items():
        for node in ast.walk(parsed(source)):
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
        return upper not in WITHOUT_DEVICES or imported in {"collections", *TYPES_ONLY}
    if lower in ("device", "version"):
        return upper not in WITHOUT_DEVICES
    if lower in ("loader", "code_bundle", "edited_files", "foundations"):
        return upper in ("spit", "edited_files", "foundations", "handheld", "flow", "routes")
    if lower == "routes":
        return upper in LAYERS[: LAYERS.index("draw")]
    if lower == "screens":  # The page holds every screen, and the rest of the game reaches them by routes.
        return upper == "web"
    return upper in LAYERS and LAYERS.index(upper) <= LAYERS.index(lower)


def faults(sources):
    # These two name the screens for mypy alone.
    graph = imports(sources) | {"spit.routes": set(), "spit.screens": set()}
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
    pinned = loader()._BUILT_INS
    assert found - {"builtins", "gc", "micropython", "sys", "vfs"} - TYPES_ONLY == set(pinned)


def test_only_the_loader_knows_what_is_in_the_heap():
    knowing = [
        name for name, source in firmware().items() if re.search(r"sys\.modules|\bgc\b|__import__", source)
    ]
    assert knowing == ["spit.loader"]


def test_a_rounds_parts_are_written_only_by_their_own_methods():
    parts = {"referee", "phases", "clock", "countdown", "slap_race", "lockouts", "recaps", "history", "round"}
    writes = [
        f"{name}: {ast.unparse(node)}"
        for name, source in firmware().items()
        for node in ast.walk(parsed(source))
        if isinstance(node, ast.Attribute | ast.Subscript)
        and isinstance(node.ctx, ast.Store)
        and parts & {word.lstrip("_") for word in ast.unparse(node).split("[")[0].split(".")[:-1]}
    ]
    assert writes == []


def nesting(name, sources, loaded):
    """How many imports are inside each other when that module is loaded after those."""
    if name in loaded or name not in sources or name == "spit":
        return 0
    loaded.add(name)
    depths = [0]
    for node in parsed(sources[name]).body:
        if isinstance(node, ast.ImportFrom):
            members = [f"{node.module}.{alias.name}" for alias in node.names]
            depths += [nesting(other, sources, loaded) for other in (node.module, *members)]
    return 1 + max(depths)


def too_deep(sources):
    """The modules that nest too many imports, at start-up or straight after a table."""
    resident = set()
    # These are imported inside spit.handheld and spit.foundations.
    depths = {name: nesting(name, sources, resident) + 2 for name in loader()._LOWER_LAYERS}
    depths["spit.handheld"] = nesting("spit.handheld", sources, resident)
    later = [name for name in sources if name not in resident and layer(name) != "web"]  # A Pico has no web.
    depths |= {name: nesting(name, sources, set(resident)) for name in later}
    return {name for name, depth in depths.items() if depth > DEEPEST_IMPORTS}


def test_no_imports_nest_deeper_than_a_picos_stack_allows():
    assert too_deep(firmware()) == set()


def test_a_planted_chain_of_imports_is_found():
    links = {f"spit.link_{link}": f"from spit import link_{link + 1}" for link in range(DEEPEST_IMPORTS + 1)}
    assert too_deep(firmware() | links) == {"spit.link_0"}
