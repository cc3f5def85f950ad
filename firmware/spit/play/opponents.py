"""The computer's characters, slowest first. Each has five steps of the ladder."""

from spit.play import const
from spit.play.computer import FIRST_SEEN, RUNS, RUNS_AND_DENIAL, Computer, Habits
from spit.rules.table import Table

STEPS_EACH = 5
_SLOWEST_MS = const(5300)


class Opponent:
    def __init__(
        self,
        name: str,
        description: str,
        habits: Habits,
        medal: int,
        unlocks: int = 0,
        equal_percent: int = 102,
        equal_percent_with_a_draw_pile: int = 100,
    ) -> None:
        self.name = name
        self.description = description
        self.habits = habits
        self.medal = medal  # Saves hold this number, which no other medal of state/medals.py may have.
        self.unlocks = unlocks  # Beating it brings this look of state/choices.py, or none for 0.
        # A person is its equal whose usual reaction is this share of its pace. These are fitted to scripted
        # people. A draw pile brings more spits, which changes what some habits are worth.
        self.equal_percent = equal_percent
        self.equal_percent_with_a_draw_pile = equal_percent_with_a_draw_pile


# The times make up for the other habits, so that every opponent is as strong as its pace says.
# Saves count steps from the first opponent, so add to the end.
OPPONENTS = (
    Opponent(
        "Snail",
        description="Often picks the wrong card",
        habits=Habits(chooses=FIRST_SEEN, time_percent=91, hesitates_percent=12, slips_percent=10),
        medal=9,
        unlocks=3,
    ),
    Opponent(
        "Tortoise",
        description="Steady, and never slips",
        habits=Habits(chooses=FIRST_SEEN),
        medal=10,
        unlocks=4,
    ),
    Opponent(
        "Owl",
        description="Waits, then plays a run",
        habits=Habits(
            chooses=RUNS, time_percent=121, after_its_own_percent=53, hesitates_percent=10, slips_percent=3
        ),
        medal=11,
        unlocks=5,
        equal_percent_with_a_draw_pile=106,
    ),
    Opponent(
        "Fox",
        description="Blocks the pile you need",
        habits=Habits(
            chooses=RUNS_AND_DENIAL, time_percent=98, hesitates_percent=8, slips_percent=2, blocks_at_cards=2
        ),
        medal=12,
        unlocks=6,
    ),
    Opponent(
        "Cheetah",
        description="Pounces on every spit",
        habits=Habits(
            chooses=RUNS_AND_DENIAL,
            time_percent=121,
            after_its_own_percent=112,
            after_a_spit_percent=70,
            hesitates_percent=4,
        ),
        medal=13,
        unlocks=7,
        equal_percent_with_a_draw_pile=91,
    ),
)
STEPS = STEPS_EACH * len(OPPONENTS)


def opponent_at(step: int) -> Opponent:
    """Steps count from 0."""
    return OPPONENTS[step // STEPS_EACH]


def pace_ms(step: int) -> int:
    """The time a move of a steady player who is as strong. Each step is a tenth faster than the last."""
    pace = _SLOWEST_MS
    for _ in range(step):
        pace = pace * 905 // 1000
    return (pace + 5) // 10 * 10


def computer_for(table: Table, seat: int, step: int, gentle_to_ms: int = 0) -> Computer:
    """With `gentle_to_ms`, it leaves plenty of time to a person whose usual reaction is that."""
    computer = Computer(table, seat, pace_ms(step), opponent_at(step).habits)
    if gentle_to_ms:
        computer.gives_way_ms = min(2000 + 2 * gentle_to_ms, 12_000)
    return computer
