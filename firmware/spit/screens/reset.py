"""Erasing a player's statistics, and undoing that."""

from spit import routes
from spit.routes import Route
from spit.shell.context import Context
from spit.shell.question import QuestionToSave
from spit.state import roster
from spit.state.profiles import Profile


class ResetMenu(QuestionToSave):
    heading = "RESET?"
    no = "Keep the statistics"
    yes = "Erase wins and times"

    def __init__(self, context: Context, slot: int) -> None:
        super().__init__(context)
        self._slot = slot
        self.warning = Profile(context.saved, slot).called() + "'s medals stay"

    def change(self) -> None:
        roster.erase_statistics(self.context.saved, self._slot)

    def go_on(self) -> None:
        self.go(routes.statistics(self._slot))


def undo_reset(context: Context, slot: int) -> Route:
    """It needs no question, because nothing is lost."""
    roster.restore_statistics(context.saved, slot)
    context.saved.save()
    return routes.statistics(slot)
