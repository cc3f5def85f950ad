"""The offer of Higher or lower to a player who has become quick, before its short lesson and after it."""

from spit import routes
from spit.draw import pictures
from spit.shell.context import Context
from spit.shell.menu import Row
from spit.shell.onward import onward
from spit.shell.pictured import PicturedMenu
from spit.state.profiles import Profile


class HigherLowerMenu(PicturedMenu):
    heading = "SO QUICK!"
    deaf_ms = 700
    first_row_leads = True

    def __init__(self, context: Context, seat: int, slot: int, finished: bool = False) -> None:
        """With `finished` the lesson is behind them. Nothing changes until they then say yes."""
        super().__init__(context)
        self._seat = seat
        self._finished = finished
        if finished:
            self.heading = "WELL DONE!"
        self._profile = Profile(context.saved, slot)
        self._profile.offered = 1
        self._profile.store()

    def make_rows(self) -> list[Row]:
        if self._finished:
            yes = Row("Use Higher or lower", action=self._accept)
        else:
            yes = Row("Try Higher or lower", routes.set_lesson(self._seat, 0, 0, 0, self._profile.slot))
        return [yes, Row("Keep One press", action=self.go_back)]

    def draw_surround(self) -> None:
        super().draw_surround()
        profile = self._profile
        words = "Switch back in Players" if self._finished else "Now choose your own card"
        self.draw_picture(pictures.portrait(profile.picture, self.picture_size()), profile.called(), words)

    def go_back(self) -> None:
        self.go(onward(self.context))

    def _accept(self) -> None:
        self._profile.switch_scheme()
        self._profile.store()
        self.go_back()

    def close(self) -> None:
        self.context.saved.save()
