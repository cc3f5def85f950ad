"""Every screen, one after another, on the chip and in the simulator beside it."""

import operator
from collections.abc import Callable

from spit.rules.cards import LEFT, RIGHT
from spit.state.matches import start_match
from spit_tools.boards import Board
from spit_tools.chip.errors import ChipError
from spit_tools.chip_runs.twin import Twin
from spit_tools.people.hands import Hands
from spit_tools.people.players import pick, play_until
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.simulator import Simulator

LOAD_US = 900_000  # Any screen has been drawn by then.
_A_FEW_DIGITS = 600  # bytes of pixels: the two clocks may put a reaction time a millisecond apart
_LOOKS = 12  # The two may stand a frame apart while something moves.
_HEAVIEST = {"game": 1, "stack": 1, "slap": 1, "seating": 1, "step": 24, "handicap_left": 1, "even_up": 1}


def tours_save(board: Board) -> dict[str, bytes]:
    """It holds a match against the computer, which needs two more points."""
    drive = MemoryDrive()
    saved = Simulator(board, drive=drive).power_on().saved
    saved.settings.update(_HEAVIEST)
    start_match(saved, 1, saved.settings | {"computer": 1 + RIGHT, "slap": 0})
    saved.match.points[RIGHT] = 1
    saved.save()
    return drive.files


class Tour:
    def __init__(self, twin: Twin, at_each_stop: Callable[[], None] = lambda: None) -> None:
        """The twin has seed 1 and `tours_save`."""
        self._twin = twin
        self._at_each_stop = at_each_stop
        self._hands = Hands(twin, LEFT)
        self._seen = {"CrashScreen"}

    def run(self) -> None:
        """Rounds come first and last, so that what any screen leaves in the heap counts against them."""
        twin, hands = self._twin, self._hands
        self._look()
        self._pick("New match", "Keep the old match", "Carry on")
        for screen in ("RoundResultScreen", "RoundScreen", "WinnerScreen"):
            play_until(twin, screen, 1, pace_us=900_000)
            self._look()
        twin.run_for(1_000_000)
        hands.tap(hands.next)
        self._look()
        self._pick("Stop playing", "Length", "Menu")
        self._pick(
            "Game and house rules", "Stack pairs", "Back", "Even up", "Make it harder for Left", "Back"
        )
        self._pick("Waits and lock-outs", "Back", "Handheld", "Look", "Back")
        self._pick("Statistics", "Next page", "Reset", "Keep the statistics", "Back", "Self-test")
        self._pause()
        self._pick("Learn to play")
        hands.tap(hands.piles[2] if hands.piles else hands.next)
        twin.run_for(1_000_000)
        self._look()  # It is one table straight after another.
        self._pause()
        self._pick("Leave the lesson", "1 player", "Opponent", "Play!")
        self._pause()
        self._pick("Quit", "Keep playing", "Resume")
        self._pause()
        self._pick("Quit", "Quit to the title")
        for seat in (LEFT, RIGHT):
            Hands(twin, seat).ready()
        self._look()
        if unseen := set(twin.screen_names()) - self._seen:
            raise ChipError(f"the tour misses {unseen}")

    def _pick(self, *labels: str) -> None:
        for label in labels:
            pick(self._twin, self._hands, label)
            self._look()

    def _pause(self) -> None:
        self._hands.pause()
        self._look()

    def _look(self) -> None:
        twin = self._twin
        twin.run_for(LOAD_US)
        self._seen.add(twin.screen_name)
        self._at_each_stop()
        for _ in range(_LOOKS):
            if sum(map(operator.ne, twin.panel.pixels(), twin.chip.panel.pixels())) <= _A_FEW_DIGITS:
                return
            twin.run_for(170_000)
        log = twin.chip.files().get("spit.log", b"").decode()
        raise ChipError(f"the chip's {twin.screen_name} differs from the simulator's\n{log}")
