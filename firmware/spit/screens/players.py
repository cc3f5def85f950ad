"""Who sits at each end, who plays the computer, and choosing among the players."""

from micropython import const

from spit import routes
from spit.draw import inks, pictures
from spit.routes import BACK
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell.context import Context
from spit.shell.menu import Menu, Row, back_row
from spit.state import choices, roster
from spit.state.profiles import GUEST, Profile, seated, slots

_SIZE = const(24)
_INDENT = const(_SIZE + 4)


class PortraitMenu(Menu):
    section = "players"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.portraits: list[int] = []  # by row
        self.rows_x += _INDENT
        self.width -= _INDENT

    def draw_rows(self, wipe: bool) -> None:
        super().draw_rows(wipe)
        placed = []
        for index in self.in_sight():
            x, y = self.rows_x - _INDENT, self.row_place(index)[1] + (self.row_height - _SIZE) // 2
            if index < len(self.portraits):
                placed.append((pictures.portrait(self.portraits[index], _SIZE), x, y))
            elif wipe:
                self.painter.fill(x, y, _SIZE, _SIZE, inks.TEXT.paper)
        pictures.draw(self.painter.canvas, *placed)


class PlayersMenu(PortraitMenu):
    heading = "PLAYERS"

    def make_rows(self) -> list[Row]:
        saved = self.context.saved
        seats = [NOBODY] if self.context.controls.one_player else [LEFT, RIGHT, NOBODY]
        labels = self.context.seat_names + ("1 player",)
        profiles = [seated(saved, saved.settings, seat) for seat in seats]
        self.portraits = [profile.picture for profile in profiles]
        rows = [
            Row(labels[seat], routes.pick_player(seat), value=profile.called())
            for seat, profile in zip(seats, profiles)
        ]
        removed = roster.removed(saved)
        if roster.has_room(saved):
            rows.append(Row("Add a player", action=self._add))
        elif removed:
            rows.append(Row("Add a player", routes.forget(removed[0].slot)))
        rows.append(Row("Change a player", routes.pick_player()))
        rows += [self._row_to_bring_back(profile) for profile in removed]
        return rows + [back_row()]

    def _row_to_bring_back(self, profile: Profile) -> Row:
        def bring_back() -> None:
            profile.removed = 0
            profile.store()
            self.save_soon()
            self.go(routes.player(profile.slot))

        return Row("Bring back " + profile.called(), action=bring_back)

    def _add(self) -> None:
        self.save_soon()
        self.draw_row(self.row, pressed=True)  # Finding a free picture takes a moment.
        self.go(routes.player(roster.add(self.context.saved).slot))


class PickPlayerMenu(PortraitMenu):
    def __init__(self, context: Context, seat: int | None = None) -> None:
        """The seat is NOBODY for playing alone, and None for a change."""
        super().__init__(context)
        saved = context.saved
        self._seat = seat
        self._slots = slots(saved) + [GUEST]
        self.heading = "CHANGE WHO?" if seat is None else "WHO PLAYS?"
        if seat is not None:  # It opens on somebody else, so that one more press picks them.
            now = saved.settings[choices.PLAYER_KEYS[seat]]
            self.row = min([row for row, slot in enumerate(self._slots) if now < slot < GUEST] or [0])

    def make_rows(self) -> list[Row]:
        saved = self.context.saved
        profiles = [Profile(saved, slot) for slot in self._slots]
        self.portraits = [profile.picture for profile in profiles]
        if self._seat is None:
            rows = [Row(profile.called(), routes.player(profile.slot)) for profile in profiles]
        else:
            rows = [Row(profile.called(), action=self._take_the_seat) for profile in profiles]
            rows += [Row("New player", action=self._take_the_seat)] * roster.has_room(saved)
        return rows + [back_row()]

    def _take_the_seat(self) -> None:
        """A player who is at the other end changes ends. A guest there stays, and this is a second one."""
        saved, seat = self.context.saved, self._seat
        assert seat is not None
        slot = self._slots[self.row] if self.row < len(self._slots) else roster.add(saved).slot
        if seat != NOBODY:
            saved.even_up_declined = False
            if seated(saved, saved.settings, 1 - seat).slot == slot == GUEST:
                slot += 1
            elif seated(saved, saved.settings, 1 - seat).slot == slot:
                saved.settings[choices.PLAYER_KEYS[1 - seat]] = seated(saved, saved.settings, seat).slot
        saved.settings[choices.PLAYER_KEYS[seat]] = slot
        self.save_soon()
        self.go(BACK)
