"""The recap of a match's last round, and the ways on from its winner's screen."""

from spit.draw import art, inks
from spit.rules.cards import LEFT, RIGHT
from spit.shell.context import Context
from spit.shell.menu import Menu, Row
from spit.shell.recap import draw_recap


class LastRoundMenu(Menu):
    heading = "LAST ROUND"
    first_row_y = 148
    way_back = "title"

    def __init__(self, context: Context, bests: list[str], rematch: dict[str, int]) -> None:
        super().__init__(context)
        self._bests = bests
        self._rematch = rematch

    def make_rows(self) -> list[Row]:
        rows = [Row("Stop playing", "title"), Row("Play again", action=self._play_again)]
        return rows + [Row("Choose an opponent", "opponents")] if self._rematch["computer"] else rows

    def draw_surround(self) -> None:
        super().draw_surround()
        for seat in (LEFT, RIGHT):
            name = art.SEAT_SIGNS[seat] + " " + self.context.round.names[seat]
            self.context.painter.label(
                self.left + (self.width - 38 if seat else 38), 38, name, inks.SEAT_INKS[seat]
            )
        draw_recap(self.context, 58, self._bests)

    def _play_again(self) -> None:
        self.go("new_match", self._rematch)


SCREEN = LastRoundMenu
