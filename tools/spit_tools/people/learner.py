"""A scripted learner, who does what each exercise of the lesson asks."""

import random
from collections.abc import Callable

from spit.play import goals
from spit.play.keys import NEXT
from spit.play.phases import LIVE
from spit.play.two_buttons import HigherLowerSeat
from spit_tools.people.hands import HOLD_US, Hands
from spit_tools.people.planner import best_play, plays_on_offer
from spit_tools.people.players import button_toward_a_move
from spit_tools.sim.simulator import Simulator

_GLANCE_US = 20_000


def do_as_asked(simulator: Simulator, hands: Hands, pace_us: int = 150_000) -> None:
    """Returns once the exercise that is showing has been praised, has gone wrong, or has been paused."""
    screen = simulator.screen
    goal = screen.exercise.goal
    if screen.stage == "reading":
        hands.ready()
        while simulator.round.phases.phase != LIVE:
            simulator.run_for(_GLANCE_US)
    while simulator.screen is screen and screen.stage == "asking":
        simulator.run_for(pace_us)
        _GESTURES.get(goal, _play)(simulator, hands)


def _play(simulator: Simulator, hands: Hands) -> None:
    table, scheme = simulator.round.table, type(simulator.round.seats[hands.seat])
    if scheme is HigherLowerSeat and plays_on_offer(table, table.top, hands.seat, scheme):
        # One of its exercises is to choose the card that starts a run.
        play = best_play(table, hands.seat, scheme, random.Random(0))
        hands.tap(hands.next if play.keys == (NEXT,) else hands.action)
    elif (gpio := button_toward_a_move(simulator, hands)) is not None:
        hands.tap(gpio)


def _miss(simulator: Simulator, hands: Hands) -> None:
    hands.tap(
        hands.piles[0] if hands.piles else hands.next if _far_is_upper(simulator, hands) else hands.action
    )


def _far_is_upper(simulator: Simulator, hands: Hands) -> bool:
    return bool(simulator.round.seats[hands.seat].one_press and hands.seat)


def _press_together(simulator: Simulator, hands: Hands, second: int) -> None:
    hands.press(hands.action, 200_000)
    simulator.run_for(50_000)
    hands.tap(second, 150_000)


def _play_far(simulator: Simulator, hands: Hands) -> None:
    _press_together(simulator, hands, hands.piles[2])


def _slap(simulator: Simulator, hands: Hands) -> None:
    _play(simulator, hands)
    simulator.run_for(300_000)
    hands.ready()


def _discard(simulator: Simulator, hands: Hands) -> None:
    if hands.piles:
        hands.ready()
    else:
        _press_together(simulator, hands, hands.next)


def _ask_for_a_tie(simulator: Simulator, hands: Hands) -> None:
    if hands.piles:
        hands.tap(hands.piles[2])
    else:
        hands.tap(hands.action, HOLD_US)


_GESTURES: dict[int, Callable[[Simulator, Hands], None]] = {
    goals.MISS: _miss,
    goals.PLAY_FAR: _play_far,
    goals.SLAP: _slap,
    goals.DISCARD: _discard,
    goals.TIE: _ask_for_a_tie,
    goals.PAUSE: lambda _, hands: hands.pause(),
}
