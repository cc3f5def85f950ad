"""Which step of the computer's ladder a person plays next."""

from spit.play.opponents import STEPS, opponent_at, pace_ms
from spit.rules.cards import DECK, LEFT, RIGHT
from spit.rules.games import Game, game_of
from spit.rules.match import Match

# The most steps that the result alone can move a player, after their first match, their second and so on.
_LONGEST_STRIDES = (9, 7, 5, 3, 2)


def _equal_ms(step: int, game: Game) -> int:
    """The usual reaction of a person who is that step's equal."""
    opponent = opponent_at(step)
    percent = opponent.equal_percent_with_a_draw_pile if game.draw_pile else opponent.equal_percent
    return pace_ms(step) * percent // 100


def step_for(usual_ms: int, game: Game) -> int:
    """The step that is the closest match for a person with that usual reaction."""
    return min(range(STEPS), key=lambda step: abs(_equal_ms(step, game) - usual_ms))


def first_step(beaten: int, usual_ms: int, game: Game) -> int:
    """A win over a gentle opponent says little, so it leads to just under the step of the person's pace."""
    return max(beaten + 1, step_for(usual_ms, game) - 1 if usual_ms else 0)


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
