"""The names in a compiled build."""

from spit_tools import build
from spit_tools.boards import load_board
from spit_tools.names.gathering import gathered
from spit_tools.names.shortening import NAMES_FILE, shortened
from spit_tools.names.table import names_in, with_names

# MicroPython's pools of names double from 20. The next would take 15 kB in one piece.
NAMES_IN_SEVEN_POOLS = 2540
SOURCE = b"""
from time import ticks_us
LONG_CONSTANT = {"in_a_string": 1}
def long_function(plain, by_keyword, in_a_string, ticks_us, in_main, in_a_script):
    return dict(by_keyword=plain).from_micropython
"""


def compiled(source):
    return build._compile(source, "spit/sample.py")


def test_a_table_is_written_back_as_it_was_read():
    for path, code in build.loose_files(load_board("pad")).items():
        assert not path.endswith(".mpy") or with_names(code, names_in(code)) == code


def test_only_long_names_that_nothing_else_could_know_are_shortened():
    files = shortened({"spit/sample.mpy": compiled(SOURCE), "main.py": b"in_main"}, [SOURCE], "in_a_script")
    before, after = names_in(compiled(SOURCE)), names_in(files["spit/sample.mpy"])
    changes = {old: new for old, new in zip(before, after, strict=True) if old != new}
    assert changes == {"LONG_CONSTANT": "#00", "long_function": "#01"}
    assert files[NAMES_FILE].decode().split() == ["LONG_CONSTANT", "long_function"]


def test_all_the_names_fit_the_pools_that_the_smallest_heap_has_room_for():
    """Some 150 of these are in MicroPython's own flash, so this errs on the safe side."""
    names = names_in(gathered(compiled(b""), build.loose_files(load_board("pad"))))
    assert 2000 < len([name for name in names if isinstance(name, str)]) < NAMES_IN_SEVEN_POOLS
