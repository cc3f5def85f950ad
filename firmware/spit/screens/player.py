"""One player's picture, name and way of playing, and the questions before they are removed or forgotten."""

from spit import routes
from spit.draw import pictures
from spit.shell.context import Context
from spit.shell.menu import Row, back_row
from spit.shell.pictured import PicturedMenu
from spit.shell.question import QuestionToSave
from spit.state import roster
from spit.state.matches import put_aside
from spit.state.profiles import GUEST, PICTURES, Profile


class PlayerMenu(PicturedMenu):
    heading = "PLAYER"
    way_back = routes.players()

    def __init__(self, context: Context, slot: int) -> None:
        super().__init__(context)
        self.profile = Profile(context.saved, slot)
        self._scheme_row: Row | None = None
        self._words = ""  # the description that is showing
        self._pictures = sorted(
            set(roster.free_pictures(context.saved, self.profile) + [self.profile.picture])
        )

    def make_rows(self) -> list[Row]:
        profile = self.profile
        rows = [Row("Lock-outs", action=self._switch_lock_outs, value="On" if profile.lock_outs else "Off")]
        if self.context.controls.two_buttons:
            scheme = "One press" if profile.one_press else "Higher or lower"
            self._scheme_row = Row("Play by", action=self.switch_scheme, value=scheme)
            rows.append(self._scheme_row)
        if profile.slot < GUEST:
            rows.insert(0, Row("Picture", action=self.next_picture, value=PICTURES[profile.picture]))
            rows.insert(1, Row("Name", routes.name(profile.slot), value=profile.name or "None"))
            rows.append(Row("Remove", routes.remove(profile.slot)))
        return rows + [back_row(routes.players())]

    def draw_surround(self) -> None:
        super().draw_surround()
        self._draw_player()

    def changed(self) -> None:
        self.profile.store()
        super().changed()
        self._draw_player()

    def moved(self) -> None:
        if self._description() != self._words:
            self._words = self._description()
            self.draw_description(self._words)

    def _draw_player(self) -> None:
        profile = self.profile
        self._words = words = self._description()
        self.draw_picture(pictures.portrait(profile.picture, self.picture_size()), profile.called(), words)

    def _description(self) -> str:
        if self.rows[self.row] is self._scheme_row:
            return "A button for each big card" if self.profile.one_press else "Buttons go one up or down"
        return "Waits after a wrong card" if self.profile.lock_outs else "No wait after a wrong card"

    def next_picture(self) -> None:
        place = self._pictures.index(self.profile.picture)
        self.profile.picture = self._pictures[(place + 1) % len(self._pictures)]
        self.changed()

    def _switch_lock_outs(self) -> None:
        self.profile.lock_outs ^= 1
        self.changed()

    def switch_scheme(self) -> None:
        self.profile.switch_scheme()
        self.changed()


class RemoveMenu(QuestionToSave):
    heading = "REMOVE?"
    warning = "You can bring them back"

    def __init__(self, context: Context, slot: int) -> None:
        super().__init__(context)
        self._slot = slot
        name = Profile(context.saved, slot).called()
        self.no, self.yes = "Keep " + name, "Remove " + name

    def change(self) -> None:
        profile = Profile(self.context.saved, self._slot)
        profile.removed = 1
        profile.store()


class ForgetMenu(QuestionToSave):
    """It comes before a new player takes the place of one who was removed."""

    heading = "MAKE ROOM?"

    def __init__(self, context: Context, slot: int) -> None:
        super().__init__(context)
        put_aside(context.saved)  # Only entries can be put back if the change can't be saved.
        self._slot = slot
        name = Profile(context.saved, slot).called()
        self.warning, self.no, self.yes = f"{name} goes for good", "Keep " + name, "Forget " + name

    def change(self) -> None:
        roster.forget(self.context.saved, self._slot)
        roster.add(self.context.saved)

    def go_on(self) -> None:
        self.go(routes.player(self._slot))
