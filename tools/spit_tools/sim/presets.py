"""A save with chosen settings, so that a run can start from them without going through the menus."""

from functools import cache

from spit_tools.boards import load_board
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.simulator import Simulator


def save_with(
    step: int | None = None, even_up: int | None = None, one_press: int = 1, **choices: int
) -> dict[str, bytes]:
    """`step` is the first player's, `even_up` the level between the first two, and `one_press` theirs too.

    The other names are those of the firmware's state/settings.py.
    """
    return dict(_saved_files(step, even_up, one_press, **choices))


@cache
def _saved_files(step: int | None, even_up: int | None, one_press: int, **choices: int) -> dict[str, bytes]:
    drive = MemoryDrive()
    saved = Simulator(load_board("pad"), drive=drive).power_on().saved
    if unknown := choices.keys() - saved.settings.keys():
        raise KeyError(unknown)
    saved.settings.update(choices)
    if step is not None:
        saved.put("player-0", {"step": step, "short_matches": 0})
    if not one_press:
        for name in ("player-0", "player-1"):
            saved.put(name, saved.get(name) | {"one_press": 0})
    if even_up is not None:
        saved.put("pair-0-1", {"even_up": 1, "tenths": 10 * even_up})
    saved.save()
    return drive.files
