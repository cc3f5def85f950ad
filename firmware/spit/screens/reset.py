"""The question before the statistics are erased."""

from spit.shell.question import Question
from spit.shell.screen import BACK
from spit.state import statistics


class ResetMenu(Question):
    heading = "RESET?"
    warning = "They can't be brought back"
    no = "Keep the statistics"
    yes = "Erase wins and times"

    def confirmed(self) -> None:
        self.context.saved.statistics = statistics.blank()
        self.changed()
        self.go(BACK)


SCREEN = ResetMenu
