"""A question that stands before something that can't be undone."""

from micropython import const

from spit.draw import art
from spit.shell.context import Context
from spit.shell.menu import Notice, Row

_CALM_MS = const(1000)


class Question(Notice):
    """Its yes is offered only once the buttons have been left alone for a second, so a masher never sees it.

    From then one move reaches it, and any other press starts the wait again.
    """

    no = ""
    yes = ""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.offers_yes = False
        self._pressed_ms = 0

    def confirmed(self) -> None:
        raise NotImplementedError

    def make_rows(self) -> list[Row]:
        yes = (
            Row(self.yes, action=self.confirmed) if self.offers_yes else Row(art.HOURGLASS + " Wait a moment")
        )
        return [Row(self.no, self.way_back), yes]

    def press(self, seat: int, key: int) -> None:
        self._pressed_ms = self.context.now_ms
        super().press(seat, key)

    def moved(self) -> None:
        if self.row == 0 and self.offers_yes:
            self._offer_yes(False)

    def tick(self) -> None:
        if not self.offers_yes and self.context.now_ms - self._pressed_ms >= _CALM_MS:
            self._offer_yes(True)

    def _offer_yes(self, offered: bool) -> None:
        self.offers_yes = offered
        self.refresh_rows()
