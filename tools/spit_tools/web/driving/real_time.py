"""Playing the page on its own clock. A simulator that was dealt the same cards says what to press."""

import time
from collections.abc import Callable, Iterator

from PIL import Image

from spit.play.phases import LIVE
from spit_tools.people.hands import Hands
from spit_tools.people.players import button_toward_a_move
from spit_tools.sim.simulator import Simulator
from spit_tools.window.keys import key_codes

_BETWEEN_PLAYS_S = 0.25  # so a press may land in the last one's motion
_MARGIN_S = 1  # for the page to catch up, after a countdown or a change of screen
_RESULT_S = 3
_LOOKS = 20


def plays(twin: Simulator, press_key: Callable[[str], None]) -> Iterator[None]:
    """Play on both, match after match, and yield after each card."""
    codes = key_codes(twin.board)
    both = (Hands(twin, 0), Hands(twin, 1))

    def wait(length_s: float) -> None:
        """On both, because the players' pace sets the count, and tells them from mashers."""
        twin.run_for(length_s * 1e6)
        time.sleep(length_s)

    def press(gpio: int) -> None:
        both[0].tap(gpio)
        press_key(codes[gpio])
        wait(_BETWEEN_PLAYS_S)

    while True:
        waited_from_us = twin.now_us
        while twin.screen.kind == "table" and twin.round.phases.phase != LIVE:
            twin.run_for(20_000)
        if twin.now_us > waited_from_us:
            time.sleep((twin.now_us - waited_from_us) / 1e6)
            wait(_MARGIN_S)
        if twin.screen.kind == "table":
            press(next(gpio for hands in both if (gpio := button_toward_a_move(twin, hands)) is not None))
            yield
        else:
            wait(_RESULT_S)
            for hands in both if twin.screen.kind == "ready" else both[:1]:
                press(hands.action)


def in_step(twin: Simulator, picture: Callable[[], Image.Image]) -> bool:
    """Whether the two come to show the same in the next seconds."""
    shown, wanted = set(), set()
    for _ in range(_LOOKS):
        twin.run_for(250_000)
        time.sleep(0.25)
        shown.add(picture().tobytes())
        wanted.add(twin.image().tobytes())
        if shown & wanted:
            return True
    return False
