"""The players' pictures, to pick one for a seat, for playing alone, or to be changed."""

from spit.rules.cards import NOBODY
from spit.shell.context import Context
from spit.shell.menu import Row
from spit.shell.portrait_menu import PortraitMenu
from spit.shell.screen import BACK
from spit.state import choices, roster
from spit.state.profiles import GUEST, Profile, seated, slots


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
            rows = [Row(profile.called(), "player", arguments=(profile.slot,)) for profile in profiles]
        else:
            rows = [Row(profile.called(), action=self._take_the_seat) for profile in profiles]
            rows += [Row("New player", action=self._take_the_seat)] * roster.has_room(saved)
        return rows + [Row("Back", BACK)]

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


SCREEN = PickPlayerMenu
