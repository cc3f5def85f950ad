"""The host tests' collisions, bounce, noise and stuck buttons, on the chip's real interrupts."""

import pytest

from spit_tools.boards import load_board
from spit_tools.chip_runs.rigs import chip_running
from spit_tools.people.contest import Contest
from support.button_scenarios import *  # noqa: F403


@pytest.fixture(scope="session")
def contest():
    """Booting takes long, so the scenarios share a chip. Each leaves every button up."""
    return Contest(chip_running("contest_main", load_board("pad")))
