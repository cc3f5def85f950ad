"""The question before a match is given up."""

from spit.shell.context import Context
from spit.shell.question import Question
from spit.state.quitting import is_a_loss


class QuitMenu(Question):
    heading = "QUIT?"
    no = "Keep playing"
    yes = "Quit to the title"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        lost = is_a_loss(context.saved, context.round)
        self.warning = "It counts as a loss" if lost else "Nobody wins this match"

    def confirmed(self) -> None:
        self.go("abandon")


SCREEN = QuitMenu
