"""The question before an interrupted match is dropped."""

from spit.shell.context import Context
from spit.shell.question import Question
from spit.state.quitting import is_a_loss


class DropMatchMenu(Question):
    heading = "NEW MATCH?"
    no = "Keep the old match"
    yes = "Drop it for a new one"
    way_back = "title"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        lost = is_a_loss(context.saved, context.round)
        self.warning = "The old one counts as a loss" if lost else "The old one isn't finished"

    def confirmed(self) -> None:
        self.go("abandon")


SCREEN = DropMatchMenu
