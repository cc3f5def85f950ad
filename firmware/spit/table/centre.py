"""Around the centre cards: a frame in the colour of who played each, and the trail that it came by."""

from micropython import const

from spit.draw import art
from spit.play.keys import ASK_TIE, DISCARD_NEAR
from spit.rules.cards import CENTRE, LEFT, NOBODY, PILES
from spit.table.cells import Cells, Scene
from spit.table.layout import FRAME, PILE_YS
from spit.table.marks import SPIT_MS

_FRAME_MS = const(45)
_LANE_FRAMES = const(3)
_FRAMES = const(6)  # the rest are the gutter's

# A wing's look is style * 32 + origin * 4 + frame, and a rail's is the frame: a seat, NOBODY or _FLASH.
_FLASH = const(3)
_FRAME_INKS = art.SEAT_PLATES + (art.PLATE, art.CHOSEN)
_PLAYED = const(1)
_BUTTON = const(2)
_AIMED_AT = const(3)
_REFUSED = const(4)
_TOO_LATE = const(5)
_WING_INKS = (art.TEXT, art.TEXT, art.PLATE_ACCENT, art.CHOSEN, art.ALARM, art.FADED)


class Frames(Cells):
    """Two wings for each centre pile, and then two rails for each."""

    def __init__(self, scene: Scene) -> None:
        self._wings = len(scene.layout.lanes)
        super().__init__(scene, 2 * self._wings)
        self._one_press = scene.one_press

    def look(self, index: int) -> int:
        centre = index % self._wings // 2
        frame = self.marks.player[centre]
        if frame == NOBODY and self.before(self.marks.spat_ms + SPIT_MS):
            frame = _FLASH
        if index >= self._wings:
            return frame
        style = self._style(centre, index % 2)
        return style * 32 + (self.marks.origin[centre] % PILES * 4 if style == _PLAYED else 0) + frame

    def _style(self, centre: int, seat: int) -> int:
        marks = self.marks
        if marks.refused[seat] == CENTRE + centre and self.before(marks.refused_until_ms[seat]):
            return _REFUSED if marks.missed[seat] else _TOO_LATE
        if self._aim(seat) == CENTRE + centre:
            return _AIMED_AT
        if marks.player[centre] == seat:
            return _PLAYED
        return _BUTTON if self.round.seats[seat].one_press else 0

    def _aim(self, seat: int) -> int:
        """The centre pile that a cursor has chosen to discard, or to play far on."""
        cursor = self.round.seats[seat]
        if self.round.count_in:
            return -1
        if DISCARD_NEAR <= cursor.stop < ASK_TIE:
            return self.table.order[seat][cursor.stop - DISCARD_NEAR][0]
        return self.table.landing(seat * PILES + cursor.stop, self.table.order[seat][1]) if cursor.far else -1

    def compose(self, index: int, look: int) -> None:
        canvas = self.canvas
        if index >= self._wings:
            canvas.begin(self.layout.rails.box(index - self._wings), _FRAME_INKS[look].paper)
            return
        self._draw_wing(index, look, _FRAME_INKS[look & 3] if look >> 5 == _PLAYED else _WING_INKS[look >> 5])
        canvas.at(canvas.box.width - FRAME if index % 2 == LEFT else 0, 0)
        canvas.rect(FRAME, canvas.box.height, _FRAME_INKS[look & 3].paper)

    def _draw_wing(self, index: int, look: int, ink: art.Ink) -> None:
        self.canvas.begin_plate(self.layout.wings.box(index), ink.paper)
        self.canvas.at(2 + index % 2, self.canvas.box.height // 2 - 6)
        if look >> 5 == _PLAYED and not self._one_press:
            self.canvas.at(2 + index % 2, self.canvas.box.height // 2 + 2)
            self.canvas.text(art.PILE_SIGNS[look >> 2 & 7], ink)
            self.canvas.at(2 + index % 2, self.canvas.box.height // 2 - 14)
        self.canvas.text(self._sign(index, look >> 5), ink)

    def _sign(self, index: int, style: int) -> bytes:
        if style == _BUTTON:
            return art.CENTRE_SIGNS[index // 2]
        if style >= _REFUSED:
            return art.CROSS
        return (art.SEAT_SIGNS if style == _PLAYED else art.ARROWS)[index % 2] if style else b""


class Trails(Cells):
    """A lane from each gutter to each centre pile, and then the two gutters.

    A trail appears whole and bright, and its brightness runs into the centre, leaving a dim line.
    """

    def __init__(self, scene: Scene) -> None:
        self._lanes = len(scene.layout.lanes)
        super().__init__(scene, self._lanes + 2)

    def look(self, index: int) -> int:
        """0 for none. A lane is 1 + its bright thirds, + 4 for a spit; a gutter adds its two ends."""
        marks = self.marks
        centre = marks.last_centre[index % 2]
        if index < self._lanes and marks.player[index // 2] == NOBODY:
            frames = self.frames_left(marks.spat_ms + _LANE_FRAMES * 2 * _FRAME_MS, 2 * _FRAME_MS)
            return 5 + frames if frames else 0
        if marks.player[centre] != index % 2 or centre != index // 2 < self._lanes // 2:
            return 0
        frames = self.frames_left(marks.landed_ms[centre] + _FRAMES * _FRAME_MS, _FRAME_MS)
        if index < self._lanes:
            return 1 + min(frames, _LANE_FRAMES)
        return 1 + max(frames - _LANE_FRAMES, 0) + 16 * centre + 64 * (marks.origin[centre] % PILES)

    def compose(self, index: int, look: int) -> None:
        lane = index < self._lanes
        self.canvas.begin(
            self.layout.lanes[index] if lane else self.layout.gutters.box(index % 2), art.TEXT.paper
        )
        if not look:
            return
        if lane:
            self._draw_lane(index % 2, look - 1)
        else:
            self._draw_stretch(look, 3, art.SEAT_INKS[index % 2].shades[1])
            self._draw_stretch(look, look - 1 & 3, art.SEAT_INKS[index % 2].colour)

    def _draw_lane(self, seat: int, look: int) -> None:
        canvas = self.canvas
        if look < 4:
            canvas.begin(canvas.box, art.SEAT_INKS[seat].shades[1])
        length = canvas.box.width * (look & 3) // 3
        canvas.at(canvas.box.width - length if seat == LEFT else 0, 0)
        canvas.rect(length, canvas.box.height, (art.SEAT_INKS[seat] if look < 4 else art.ACCENT).colour)

    def _draw_stretch(self, look: int, thirds: int, colour: int) -> None:
        """That much of the gutter's part of the trail, from the centre's end."""
        length = PILE_YS[look >> 6] - self._lane_y(look)
        length = length * thirds // 3
        if thirds:
            self.canvas.at(0, self._lane_y(look) + (length if length < 0 else 0))
            length = abs(length) + self.layout.thickness
            self.canvas.rect(self.layout.thickness, length, colour)

    def _lane_y(self, look: int) -> int:
        return self.layout.lane_ys[look >> 4 & 3]
