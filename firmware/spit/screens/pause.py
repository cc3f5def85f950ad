"""The pause, and the questions before a match is given up."""

from spit import routes
from spit.routes import Route
from spit.shell.context import Context
from spit.shell.menu import Notice, Row
from spit.shell.question import Question
from spit.shell.setting_rows import setting_rows
from spit.state import settings
from spit.state.matches import drop, give_up, is_a_loss


class PauseMenu(Notice):
    heading = "PAUSED"
    deaf_ms = 700
    warning = "The cards are hidden"
    first_row_leads = True

    def make_rows(self) -> list[Row]:
        sound_and_light = setting_rows(self, settings.SOUND_AND_LIGHT)
        return [Row("Resume", action=self.go_back)] + sound_and_light + [Row("Quit", routes.quit())]

    def go_back(self) -> None:
        self.context.round.resume()
        self.go(routes.lay_table())


class QuitMenu(Question):
    heading = "QUIT?"
    no = "Keep playing"
    yes = "Quit to the title"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        lost = is_a_loss(context.saved, context.round)
        self.warning = "It counts as a loss" if lost else "Nobody wins this match"

    def confirmed(self) -> None:
        give_up(self.context.saved, self.context.round)
        self.go(routes.title())


class DropMatchMenu(Question):
    heading = "NEW MATCH?"
    warning = "Nobody wins the old one"
    no = "Keep the old match"
    yes = "Drop it for a new one"

    def __init__(self, context: Context, persons_seat: int, then: Route) -> None:
        super().__init__(context)
        self._persons_seat = persons_seat
        self._then = then

    def confirmed(self) -> None:
        drop(self.context.saved, self._persons_seat)
        self.context.saved.save()
        self.go(self._then)
