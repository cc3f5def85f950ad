"""The question before an interrupted match is dropped."""

from spit.shell.question import Question


class DropMatchMenu(Question):
    heading = "NEW MATCH?"
    warning = "The old one isn't finished"
    no = "Keep the old match"
    yes = "Drop it for a new one"
    way_back = "title"

    def confirmed(self) -> None:
        self.go("abandon")


SCREEN = DropMatchMenu
