"""What has just happened in a round. The table's view and scripted people learn of it in no other way."""

from spit.play import const
from spit.rules.cards import NO_STACK, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# The kinds of news.
NO_NEWS = const(0)
CHANGED = const(1)  # Something other than the cards has changed.
PLAYED = const(2)  # A play, a stacking move or a discard. The table has its source, target and covered card.
MISS = const(3)
BEAT = const(4)
SPAT = const(5)
WENT_OUT = const(6)
DROPPED = const(7)  # A press could do nothing, and costs nothing.
BEATEN = const(8)  # The other player got to the pile first.
PENALTY = const(9)  # It follows a MISS. The table's target is the pile that got a card.
ASKED_A_TIE = const(10)

# These stand in place of a time in `late_ms`.
NO_RACE = const(-1)
BY_THE_COIN = const(-2)


class Report:
    """One report is filled in again for each piece of news, because a live round may not allocate."""

    def __init__(self) -> None:
        self.news = NO_NEWS
        self.seat = NOBODY
        # These two go with MISS, BEATEN and DROPPED.
        self.stack = NO_STACK  # what the press was for
        self.late_ms = NO_RACE  # by how much it lost the pile
        self.send_to(None)

    def send_to(self, listener: "Callable[[Report], None] | None") -> None:
        self._listener = listener

    def tell(self, news: int, seat: int) -> None:
        self.news = news
        self.seat = seat
        if self._listener is not None:
            self._listener(self)

    def tell_of_a_refusal(self, news: int, seat: int, stack: int, late_ms: int) -> None:
        self.stack = stack
        self.late_ms = late_ms
        self.tell(news, seat)
