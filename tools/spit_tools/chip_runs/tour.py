"""Every screen, one after another, on the chip and in the simulator beside it."""

import operator
from collections.abc import Callable

from spit.rules.cards import LEFT, RIGHT
from spit.state.choices import MOST_PLAYERS
from spit_tools.boards import Board
from spit_tools.chip.errors import ChipError
from spit_tools.chip_runs.twin import Twin
from spit_tools.people.hands import Hands
from spit_tools.people.learner import do_as_asked
from spit_tools.people.players import pick, play_until, row_labels
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.simulator import Simulator

LOAD_US = 900_000  # Any screen has been drawn by then.
_A_FEW_DIGITS = 600  # bytes of pixels: the two clocks may put a reaction time a millisecond apart
_LOOKS = 12  # The two may stand a frame apart while something moves.
_HEAVIEST = {"game": 1, "stack": 1, "slap": 1, "seating": 1, "handicap_left": 1}
_SEASONED = {
    "matches": [123] * 3,
    "wins_over": [12] * 6,
    "step_wins": [12] * 25,
    "step_losses": [12] * 25,
    "best_step": [24] * 3,
    "streak": [2, 12],
    "fastest_ms": [23456] * 3,
    "quickest_ms": [234],
    "reactions_alone": [1234] * 20,
    "reactions_together": [1234] * 20,
}


def tours_save(board: Board) -> dict[str, bytes]:
    """It has six seasoned players, and a match against the computer which needs two more points."""
    drive = MemoryDrive()
    simulator = Simulator(board, drive=drive).power_on()
    saved = simulator.saved
    saved.settings.update(_HEAVIEST)
    for slot in range(MOST_PLAYERS):
        saved.put(f"player-{slot}", {"picture": slot, "step": 24, "pace_ms": 3456 if slot else 1234})
        saved.put(f"statistics-{slot}", _SEASONED)
    for slot in range(1, MOST_PLAYERS):
        saved.put(f"pair-0-{slot}", {"even_up": 0, "follows": 1, "tenths": 44, "tenths_by_pace": 40})
    start_match = simulator.sandbox.load("spit.state.matches").start_match
    start_match(saved, 1, saved.settings | {"computer": 1 + RIGHT, "slap": 0, "step": 24})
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
        self._pick("Play again", "See the shelf", "Next medal", "Player", "Back", "Stop playing")
        self._visit_the_players()
        self._visit_the_menus()
        self._take_the_lesson()
        self._pause()
        self._pick("Quit", "Keep playing", "Resume")
        self._pause()
        self._pick("Quit", "Quit to the title")
        self._play_a_one_sided_round()
        if unseen := set(twin.screen_names()) - self._seen:
            raise ChipError(f"the tour misses {unseen}")

    def _visit_the_players(self) -> None:
        self._pick(
            "Players", "Right", "Robot", "Change a player", "Cloud", "Picture", "Name", "A B C D E", "A"
        )
        self._pick(
            "Done", "Use the new name", "Remove", "Remove A", "Bring back A", "Leave things be", "Back"
        )
        self._pick("1 player", "Opponent", "Back")

    def _visit_the_menus(self) -> None:
        self._pick(
            "Menu", "Game and house rules", "Stack pairs", "Back", "Even up", "Follow the results", "Back"
        )
        self._pick("Waits", "Back", "Handheld", "Look", "Back")
        self._pick("Statistics", "Next page", "Reset", "Keep the statistics", "Back", "Self-test")
        self._pause()

    def _take_the_lesson(self) -> None:
        """It ends in a match against the computer."""
        twin, hands = self._twin, self._hands
        self._pick("Menu", "Learn to play", "Leave the lesson", "Keep learning", "Next")
        while twin.screen_name == "LessonScreen":
            screen = twin.screen
            do_as_asked(twin, hands)
            while twin.screen is screen:
                twin.run_for(100_000)
            self._look()
        self._pick("Resume", "Play Cheetah!")

    def _play_a_one_sided_round(self) -> None:
        """The right is far slower, by the save too."""
        twin = self._twin
        for seat in (LEFT, RIGHT):
            Hands(twin, seat).ready()
        while twin.screen_name != "EvenUpOfferMenu":
            play_until(twin, "RoundResultScreen", 1, pace_us=(300_000, 1_500_000))
            self._look()
            twin.run_for(200_000)
            for seat in (LEFT, RIGHT):
                Hands(twin, seat).ready()
            self._look()
        self._pick(row_labels(twin)[0])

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
