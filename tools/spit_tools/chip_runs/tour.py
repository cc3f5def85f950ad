"""Every screen, one after another, on the chip and in the simulator beside it."""

import operator
from itertools import count

from spit.rules.cards import LEFT, RIGHT
from spit.state.choices import MOST_PLAYERS
from spit_tools.boards import Board
from spit_tools.chip.errors import ChipError
from spit_tools.chip_runs.twin import Twin
from spit_tools.people.hands import Hands
from spit_tools.people.learner import do_as_asked
from spit_tools.people.players import pick, play_until, row_labels
from spit_tools.probes.heap import Heap
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.simulator import Simulator

_SAVE = "spit.sav"
_SPARE_GPIO = 22
LOAD_US = 1_500_000  # Any screen has been drawn by then, and its garbage collected.
_A_FEW_DIGITS = 600  # bytes of pixels: the two clocks may put a reaction time a millisecond apart
_LOOKS = 12  # The two may stand a frame apart while something moves.
_HEAVIEST = {"game": 1, "stack": 1, "slap": 1, "seating": 1, "handicap_left": 1}
_LADDER = {"gentle": 0, "reactions_ms": [1234] * 5}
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


# It runs on the chip ahead of the game. An edge on a spare pin brings back the first save and seed.
_STARTING_OVER = f"""
import machine, os
from spit import handheld, routes
def run(game, plain=handheld.Handheld.run):
    def start_over(_):
        global seeds
        seeds = iter(range(1, 1 << 29))
        os.rename([name for name in os.listdir() if name.startswith("lap")][0], "spit.sav")
        game.saved.in_progress = False
        game.dispatcher.screen.go(routes.restore())
    machine.Pin({_SPARE_GPIO}, machine.Pin.IN).irq(start_over, machine.Pin.IRQ_RISING)
    plain(game)
handheld.Handheld.run = run
"""


def _tours_save(board: Board) -> bytes:
    """It has six seasoned players, and a match against the computer which needs two more points.

    The first plays by One press, and the rest by Higher or lower.
    """
    drive = MemoryDrive()
    simulator = Simulator(board, drive=drive).power_on()
    saved = simulator.saved
    saved.settings.update(_HEAVIEST)
    for slot in range(MOST_PLAYERS):
        player = {"picture": slot, "step": 24, "pace_ms": 3456 if slot else 1234, "one_press": int(not slot)}
        saved.put(f"player-{slot}", player | _LADDER)
        saved.put(f"statistics-{slot}", _SEASONED)
    for slot in range(1, MOST_PLAYERS):
        rivalry = {"results": [0, slot] * 5, "run": 1, "crown": 0}
        saved.put(
            f"pair-0-{slot}", {"even_up": 0, "follows": 1, "tenths": 44, "tenths_by_pace": 40} | rivalry
        )
    saved.start_match(1, saved.settings | {"computer": 1 + RIGHT, "slap": 0, "step": 24})
    saved.match.points[RIGHT] = 1
    saved.save()
    return drive.files[_SAVE]


class TouringTwin(Twin):
    def __init__(self, board: Board, laps: int, whole_heap: bool = False) -> None:
        self.laps = laps
        self._first_save = _tours_save(board)
        names = [_SAVE] + [f"lap-{lap}" for lap in range(1, laps)]
        super().__init__(board, 1, dict.fromkeys(names, self._first_save), _STARTING_OVER, whole_heap)

    def start_over(self) -> None:
        """Call it on the title."""
        self.chip.set_pin(_SPARE_GPIO, 1)
        self.run_for(LOAD_US)
        self.chip.set_pin(_SPARE_GPIO, 0)
        with self.drive.open(_SAVE, "wb") as file:
            file.write(self._first_save)
        self.seeds = count(1)
        self.saved.in_progress = False
        self.screen.go(self.routes.restore())


class Tour:
    def __init__(self, twin: TouringTwin) -> None:
        self._twin = twin
        self._hands = Hands(twin, LEFT)
        self._heap = Heap(twin.chip)
        self.least_free_bytes: dict[str, int] = {}  # by screen

    def run(self) -> None:
        """It raises ChipError if the chip shows any screen differently from the simulator."""
        for lap in range(self._twin.laps):
            if lap:
                self._pause()
                self._pick("Quit", "Quit to the title")
                self._twin.start_over()
            self._run_a_lap()
        if unseen := set(self._twin.screen_names()) - {"CrashScreen", *self.least_free_bytes}:
            raise ChipError(f"the tour misses {unseen}")

    def _run_a_lap(self) -> None:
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
        self._finish_their_match()

    def _visit_the_players(self) -> None:
        self._pick(
            "Players", "Right", "Robot", "Change a player", "Cloud", "Picture", "Name", "A B C D E", "A"
        )
        self._pick("Done", "Use the new name", "Play by", "Remove", "Remove A", "Add a player", "Keep A")
        self._pick("Bring back A", "Back", "Back", "1 player", "Opponent", "Back")

    def _visit_the_menus(self) -> None:
        self._pick(
            "Menu", "Game and house rules", "Stack pairs", "Back", "Even up", "Follow the results", "Back"
        )
        self._pick("Waits", "Back", "Handheld", "Look", "Back")
        self._pick("Statistics", "Next page", "Reset", "Keep the statistics", "Back", "Self-test")
        self._pause()

    def _take_the_lesson(self) -> None:
        """It ends in a match against the computer."""
        self._pick("Menu", "Learn to play", "Leave the lesson", "Keep learning", "Next")
        self._do_the_exercises()
        self._pick("Resume", "Play Cheetah!")

    def _do_the_exercises(self) -> None:
        twin, hands = self._twin, self._hands
        while twin.screen_name == "LessonScreen":
            screen = twin.screen
            do_as_asked(twin, hands)
            while twin.screen is screen:
                twin.run_for(100_000)
            self._look()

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

    def _finish_their_match(self) -> None:
        """The left is quick enough to be offered Higher or lower. It ends in their next match."""
        twin = self._twin
        play_until(twin, "WinnerScreen", 1, pace_us=(300_000, 1_500_000))
        self._look()
        self._hands.tap(self._hands.next)
        self._look()
        self._pick("Play again")
        while twin.screen_name != "RoundScreen":
            self._pick(row_labels(twin)[0])
            self._do_the_exercises()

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
        # The game has collected its garbage by now.
        free, name = self._heap.size_bytes - self._heap.used_bytes, twin.screen_name
        self.least_free_bytes[name] = min(free, self.least_free_bytes.get(name, free))
        for _ in range(_LOOKS):
            if sum(map(operator.ne, twin.panel.pixels(), twin.chip.panel.pixels())) <= _A_FEW_DIGITS:
                return
            twin.run_for(170_000)
        raise ChipError(f"the chip's {twin.screen_name} differs from the simulator's\n{twin.chip_log()}")
