"""Around the centre cards: a frame in the colour of who played each, and the trail that it came by."""

from micropython import const

from spit.draw import art, inks
from spit.play.keys import ASK_TIE, DISCARD_NEAR
from spit.rules.cards import CENTRE, LEFT, NOBODY, PILES
from spit.shell.context import Context
from spit.table.cells import Cells, fingerprint
from spit.table.layout import FRAME, PILE_YS, Layout
from spit.table.recent import SPIT_MS, RecentEvents

_FRAME_MS = const(45)
_THIRDS = const(3)

_FLASH = const(3)  # It colours a frame in place of a seat or NOBODY.
_FRAME_INKS = inks.SEAT_PLATES + (inks.PLATE, inks.CHOSEN)

# A wing's styles.
_BARE = const(0)
_PLAYED = const(1)
_BUTTON = const(2)
_AIMED_AT = const(3)
_REFUSED = const(4)
_TOO_LATE = const(5)
_WING_INKS = (inks.TEXT, inks.TEXT, inks.PLATE_ACCENT, inks.CHOSEN, inks.ALARM, inks.FADED)

# A trail's kinds.
_NONE = const(0)
_OF_A_PLAY = const(1)
_OF_A_SPIT = const(2)


class Frames(Cells):
    """The cells are two wings for each centre pile, and then two rails for each."""

    def __init__(self, context: Context, layout: Layout, recent: RecentEvents) -> None:
        self._wings = len(layout.lanes)
        super().__init__(context, layout, recent, 2 * self._wings)
        self._frame = self._style = self._origin = 0

    def observe(self, index: int) -> int:
        centre = index % self._wings // 2
        self._frame = self.recent.player[centre]
        if self._frame == NOBODY and self.before(self.recent.spat_ms + SPIT_MS):
            self._frame = _FLASH
        if index >= self._wings:
            return self._frame
        self._style = self._wing_style(centre, index % 2)
        self._origin = self.recent.origin[centre] % PILES if self._style == _PLAYED else 0
        return fingerprint(self._frame, self._style, self._origin)

    def _wing_style(self, centre: int, seat: int) -> int:
        recent = self.recent
        if recent.refused[seat] == CENTRE + centre and self.before(recent.refused_until_ms[seat]):
            return _REFUSED if recent.missed[seat] else _TOO_LATE
        if self.round.seats[seat].stop >= 0 and self._aim(seat) == CENTRE + centre:
            return _AIMED_AT
        if recent.player[centre] == seat:
            return _PLAYED
        return _BUTTON if self.round.seats[seat].one_press else _BARE

    def _aim(self, seat: int) -> int:
        """Returns the centre pile that a cursor has chosen to discard or to play far on, or -1."""
        cursor = self.round.seats[seat]
        if self.round.count_in:
            return -1
        if DISCARD_NEAR <= cursor.stop < ASK_TIE:
            return self.table.order[seat][cursor.stop - DISCARD_NEAR][0]
        return self.table.landing(seat * PILES + cursor.stop, self.table.order[seat][1]) if cursor.far else -1

    def compose(self, index: int) -> None:
        canvas = self.canvas
        frame_ink = _FRAME_INKS[self._frame]
        if index >= self._wings:
            canvas.begin(self.layout.rails.box(index - self._wings), frame_ink.paper)
            return
        self._draw_wing(index, frame_ink if self._style == _PLAYED else _WING_INKS[self._style])
        canvas.at(canvas.box.width - FRAME if index % 2 == LEFT else 0, 0)
        canvas.rect(FRAME, canvas.box.height, frame_ink.paper)

    def _draw_wing(self, index: int, ink: inks.Ink) -> None:
        canvas = self.canvas
        canvas.begin_plate(self.layout.wings.box(index), ink.paper)
        canvas.at(2 + index % 2, canvas.box.height // 2 - 6)
        if self._style == _PLAYED and not self.layout.one_press:
            canvas.at(2 + index % 2, canvas.box.height // 2 + 2)
            canvas.text(art.PILE_SIGNS[self._origin], ink)
            canvas.at(2 + index % 2, canvas.box.height // 2 - 14)
        canvas.text(self._sign(index), ink)

    def _sign(self, index: int) -> str:
        if self._style == _BARE:
            return ""
        if self._style == _BUTTON:
            return art.CENTRE_SIGNS[index // 2]
        if self._style == _PLAYED:
            return art.SEAT_SIGNS[index % 2]
        return art.ARROWS[index % 2] if self._style == _AIMED_AT else art.CROSS


class Trails(Cells):
    """The cells are a lane from each gutter to each centre pile, and then the two gutters.

    A trail appears whole and bright, and its brightness runs into the centre, leaving a dim line.
    """

    def __init__(self, context: Context, layout: Layout, recent: RecentEvents) -> None:
        self._lanes = len(layout.lanes)
        super().__init__(context, layout, recent, self._lanes + 2)
        self._kind = self._bright_thirds = self._lane_y = self._pile_y = 0

    def observe(self, index: int) -> int:
        recent = self.recent
        centre = recent.last_centre[index % 2]
        if index < self._lanes and recent.player[index // 2] == NOBODY:
            self._bright_thirds = self.frames_left(recent.spat_ms + _THIRDS * 2 * _FRAME_MS, 2 * _FRAME_MS)
            self._kind = _OF_A_SPIT if self._bright_thirds else _NONE
            return fingerprint(_OF_A_SPIT, self._bright_thirds) if self._bright_thirds else _NONE
        if recent.player[centre] != index % 2 or (index < self._lanes and centre != index // 2):
            self._kind = _NONE
            return _NONE
        self._kind = _OF_A_PLAY
        frames = self.frames_left(recent.landed_ms[centre] + 2 * _THIRDS * _FRAME_MS, _FRAME_MS)
        if index < self._lanes:
            self._bright_thirds = min(frames, _THIRDS)
            return fingerprint(_OF_A_PLAY, self._bright_thirds)
        self._bright_thirds = max(frames - _THIRDS, 0)
        self._lane_y = self.layout.lane_ys[centre]
        self._pile_y = PILE_YS[recent.origin[centre] % PILES]
        return fingerprint(_OF_A_PLAY, self._bright_thirds, centre, self._pile_y)

    def compose(self, index: int) -> None:
        lane = index < self._lanes
        self.canvas.begin(
            self.layout.lanes[index] if lane else self.layout.gutters.box(index % 2), inks.TEXT.paper
        )
        if self._kind == _NONE:
            return
        if lane:
            self._draw_lane(index % 2)
        else:
            self._draw_down_the_gutter(_THIRDS, inks.SEAT_INKS[index % 2].shades[1])
            self._draw_down_the_gutter(self._bright_thirds, inks.SEAT_INKS[index % 2].colour)

    def _draw_lane(self, seat: int) -> None:
        canvas = self.canvas
        ink = inks.ACCENT
        if self._kind == _OF_A_PLAY:
            ink = inks.SEAT_INKS[seat]
            canvas.begin(canvas.box, ink.shades[1])
        length = canvas.box.width * self._bright_thirds // _THIRDS
        canvas.at(canvas.box.width - length if seat == LEFT else 0, 0)
        canvas.rect(length, canvas.box.height, ink.colour)

    def _draw_down_the_gutter(self, thirds: int, colour: int) -> None:
        """It draws that much of the way, from the centre's end."""
        length = (self._pile_y - self._lane_y) * thirds // _THIRDS
        if thirds:
            self.canvas.at(0, self._lane_y + min(length, 0))
            self.canvas.rect(self.layout.thickness, abs(length) + self.layout.thickness, colour)
