"""A scripted learner, who does what each exercise of the lesson asks."""

from collections.abc import Callable

from spit.play import exercise
from spit.play.keys import ASK_TIE, DISCARD_NEAR
from spit.play.phases import LIVE
from spit_tools.people.hands import HOLD_US, Hands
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
    while (gpio := button_toward_a_move(simulator, hands)) is not None:
        hands.tap(gpio)
        if gpio == hands.action or simulator.round.seats[hands.seat].stop < 0:
            return


def _move_the_cursor(simulator: Simulator, hands: Hands, stop: int, far: int = 0) -> None:
    cursor = simulator.round.seats[hands.seat]
    while (cursor.stop, cursor.far) != (stop, far):
        hands.tap(hands.next)
    hands.ready()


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
    if hands.piles:
        _press_together(simulator, hands, hands.piles[2])
    else:
        _move_the_cursor(simulator, hands, 2, far=1)


def _slap(simulator: Simulator, hands: Hands) -> None:
    _play(simulator, hands)
    simulator.run_for(300_000)
    hands.ready()


def _discard(simulator: Simulator, hands: Hands) -> None:
    if hands.piles:
        hands.ready()
    elif simulator.round.seats[hands.seat].one_press:
        _press_together(simulator, hands, hands.next)
    else:
        _move_the_cursor(simulator, hands, DISCARD_NEAR)


def _ask_for_a_tie(simulator: Simulator, hands: Hands) -> None:
    if hands.piles:
        hands.tap(hands.piles[2])
    elif simulator.round.seats[hands.seat].one_press:
        hands.tap(hands.action, HOLD_US)
    else:
        _move_the_cursor(simulator, hands, ASK_TIE)


_GESTURES: dict[int, Callable[[Simulator, Hands], None]] = {
    exercise.MISS: _miss,
    exercise.PLAY_FAR: _play_far,
    exercise.SLAP: _slap,
    exercise.DISCARD: _discard,
    exercise.TIE: _ask_for_a_tie,
    exercise.PAUSE: lambda _, hands: hands.pause(),
}
