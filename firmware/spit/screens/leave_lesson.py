"""The question before the lesson is left."""

from spit.shell.question import Question


class LeaveLessonMenu(Question):
    heading = "LEAVE?"
    warning = "The lesson isn't finished"
    no = "Keep learning"
    yes = "Leave for the title"

    def confirmed(self) -> None:
        self.go("title")


SCREEN = LeaveLessonMenu
