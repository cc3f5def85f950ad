"""The question before the last removal or reset is taken back."""

from spit.shell.question import Question
from spit.state import roster


class BringBackMenu(Question):
    heading = "BRING BACK?"
    warning = "As before the last erasing"
    no = "Leave things be"
    yes = "Bring them back"

    def confirmed(self) -> None:
        roster.bring_back(self.context.saved)
        self.save_soon()
        self.go("players")


SCREEN = BringBackMenu
