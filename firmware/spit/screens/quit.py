"""The question before a match is given up."""

from spit.shell.question import Question


class QuitMenu(Question):
    heading = "QUIT?"
    warning = "Nobody wins this match"
    no = "Keep playing"
    yes = "Quit to the title"

    def confirmed(self) -> None:
        self.go("abandon")


SCREEN = QuitMenu
