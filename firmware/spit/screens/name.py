"""Spelling a name with few buttons: first a group of letters, and then one of those."""

from micropython import const

from spit import routes
from spit.draw import inks
from spit.draw.lettering import width_of
from spit.shell.context import Context
from spit.shell.menu import Menu, Row, back_row
from spit.shell.question import QuestionToSave
from spit.state.profiles import Profile
from spit.state.roster import is_taken

_WIDEST_NAME = const(54)  # in pixels, which every table has room for
_MOST_LETTERS = const(7)
GROUPS = ("ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXYZ")


class NameMenu(Menu):
    section = "naming"

    def __init__(self, context: Context, slot: int, name: str = "", group: str = "") -> None:
        super().__init__(context)
        self._slot = slot
        self.name = name
        self.group = group  # the one that is open

    def make_rows(self) -> list[Row]:
        if self.group:
            letters = [
                Row(each, action=self._add, value=self._with(each) or "No room") for each in self.group
            ]
            return letters + [Row("Other letters", action=self.go_back)]
        done = Row("Done" if self.name else "No name", routes.rename(self._slot, self.name))
        if self._is_taken():
            done = Row(done.label, value="That name is taken")
        rub_out = Row("Rub out", action=self.rub_out) if self.name else back_row()
        return [Row(" ".join(group), action=self._open) for group in GROUPS] + [done, rub_out]

    def draw_surround(self) -> None:
        self.painter.wipe(self.places["heading"], 24)
        self.painter.headline(
            self.places["heading"], self.name or "NAME?", inks.TEXT if self.name else inks.ACCENT
        )

    def go_back(self) -> None:
        if self.group:
            self._show("", GROUPS.index(self.group))
        else:
            super().go_back()

    def _is_taken(self) -> bool:
        profile = Profile(self.context.saved, self._slot)
        profile.name = self.name
        return is_taken(self.context.saved, self._slot, profile.called())

    def _with(self, letter: str) -> str:
        """Returns the name with that letter added, or "" if that is too long."""
        name = self.name + letter.lower() if self.name else letter
        return name if width_of(name) <= _WIDEST_NAME and len(name) <= _MOST_LETTERS else ""

    def _open(self) -> None:
        self._show(GROUPS[self.row], 0)

    def _add(self) -> None:
        self.add(self.group[self.row])

    def add(self, letter: str) -> None:
        self.name = self._with(letter) or self.name
        self._show("", 0)

    def rub_out(self) -> None:
        self.name = self.name[:-1]
        self._show("", self.row if self.name else 0)

    def _show(self, group: str, row: int) -> None:
        self.group, self.row = group, row
        self.way_here = routes.name(self._slot, self.name, group)
        self.draw_other_rows()
        self.draw_surround()


class RenameMenu(QuestionToSave):
    heading = "RENAME?"
    no = "Keep the old name"
    yes = "Use the new name"

    def __init__(self, context: Context, slot: int, name: str) -> None:
        super().__init__(context)
        self._profile = Profile(context.saved, slot)
        was, self._profile.name = self._profile.called(), name
        self.warning = f"{was} becomes {self._profile.called()}"

    def go_back(self) -> None:
        self.go(routes.player(self._profile.slot))

    def change(self) -> None:
        self._profile.store()

    def go_on(self) -> None:
        self.go_back()
