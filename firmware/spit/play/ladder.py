"""The computer's ladder: steps from a slow beginner to the human limit, five to an opponent."""

from spit.play.computer import FIRST_SEEN, RUNS, RUNS_AND_DENIAL, Computer
from spit.rules.cards import DECK, LEFT, RIGHT
from spit.rules.games import Game, game_of
from spit.rules.match import Match
from spit.rules.table import Table

STEPS = 25
FIRST_STEP = 5

# A name and a habit, slowest first.
OPPONENTS = (
    ("Snail", "Often picks the wrong card"),
    ("Tortoise", "Steady, and never slips"),
    ("Owl", "Thinks long, then plays runs"),
    ("Fox", "Blocks the pile you need"),
    ("Cheetah", "Pounces on every spit"),
)

# How each chooses, and its habits as computer.py lists them. The times make up for the rest, so that every
# opponent is as strong as its pace says.
_STYLES = (
    (FIRST_SEEN, (91, 91, 91, 12, 10, 1)),
    (FIRST_SEEN, (100, 100, 100, 0, 0, 1)),
    (RUNS, (121, 53, 121, 10, 3, 1)),
    (RUNS_AND_DENIAL, (98, 98, 98, 8, 2, 2)),
    (RUNS_AND_DENIAL, (121, 112, 70, 4, 0, 1)),
)

_SLOWEST_MS = 5300
# The usual reaction that each opponent is a match for, as a percentage of its pace, fitted to scripted
# people. With a draw pile spits come often, which suits Cheetah.
_SUITS = (102, 102, 102, 102, 102)
_SUITS_WITH_A_DRAW_PILE = (100, 100, 106, 100, 91)
_LONGEST_STRIDES = (9, 7, 5, 3, 2)  # on the result alone, after a player's first match, second and so on


def opponent_of(step: int) -> int:
    """An index into OPPONENTS. Steps count from 0."""
    return step * len(OPPONENTS) // STEPS


def pace_ms(step: int) -> int:
    """The time a move of a steady player who is as strong. Each step is a tenth faster than the last."""
    pace = _SLOWEST_MS
    for _ in range(step):
        pace = pace * 905 // 1000
    return (pace + 5) // 10 * 10


def step_for(usual_ms: int, game: Game) -> int:
    """The step that is the closest match for a person with that usual reaction."""
    percents = _SUITS_WITH_A_DRAW_PILE if game.draw_pile else _SUITS
    return min(
        range(STEPS), key=lambda step: abs(pace_ms(step) * percents[opponent_of(step)] // 100 - usual_ms)
    )


def computer_for(table: Table, seat: int, step: int) -> Computer:
    return Computer(table, seat, pace_ms(step), *_STYLES[opponent_of(step)])


def clearness(match: Match) -> int:
    """How clearly a finished match was won, from 0 to 100: by its score, and by its last round's margin."""
    game = game_of(match.rules)
    margin = min(100, 150 * max(match.table.layout_size) // sum(game.depths))
    if game.on_points:
        lead = min(100, 100 * abs(match.points[LEFT] - match.points[RIGHT]) // max(match.length, 3))
        # With a draw pile luck counts for more, so even a far better player drops points.
        return min(100, lead * min(100, 30 + margin) // (75 if game.draw_pile else 100))
    # Equal players shift about 3 cards a round on balance, and nobody shifts many more than 8.
    tenths = 10 * abs(match.held(LEFT) - DECK // 2) // max(match.rounds_played, 3)
    return (2 * max(0, min(100, (tenths - 25) * 100 // 60)) + margin) // 3


def next_step(
    step: int, match: Match, persons_seat: int, matches_played: int, usual_ms: int, timings: int
) -> int:
    """Up for a win and down for a loss: towards the step of the person's pace, as far as the result allows.

    `matches_played` counts the person's earlier matches on the ladder. `usual_ms` is their usual reaction,
    or 0 if it isn't known, and `timings` counts the rounds and earlier matches that it rests on.
    """
    way = 1 if match.winner == persons_seat else -1
    clear = clearness(match)
    longest = _LONGEST_STRIDES[min(matches_played, len(_LONGEST_STRIDES) - 1)]
    stride = 1 + ((longest - 1) * clear + 50) // 100
    if usual_ms:
        # Fewer timings could be one odd round, so they may only shorten the stride.
        if timings >= 3 and matches_played < len(_LONGEST_STRIDES):
            stride *= 3
        ahead = way * (step_for(usual_ms, game_of(match.rules)) - step)
        # Pace isn't all of skill, so a clear result counts even where the pace is far against it.
        stride = max(min(stride, ahead), 2 if clear > 66 and ahead < -2 else 1)
    return max(0, min(STEPS - 1, step + way * stride))
