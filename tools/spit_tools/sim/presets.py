"""A save with chosen settings, so that a run can start from them without going through the menus."""

from spit_tools.boards import load_board
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.simulator import Simulator


def save_with(**choices: int) -> dict[str, bytes]:
    """Names are those of the firmware's state/settings.py."""
    drive = MemoryDrive()
    saved = Simulator(load_board("pad"), drive=drive).power_on().saved
    if unknown := choices.keys() - saved.settings.keys():
        raise KeyError(unknown)
    saved.settings.update(choices)
    saved.save()
    return drive.files
