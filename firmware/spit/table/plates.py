"""Each seat's plate, which faces its player, and the count between them."""

from micropython import const

from spit.draw import art
from spit.draw.kernels import measure
from spit.play.keys import ACTION, ASK_TIE
from spit.play.referee import BY_THE_COIN, COUNTDOWN, SLAPPING
from spit.rules.cards import NO_STACK
from spit.table.cells import Cells, Scene
from spit.table.marks import PRESS_MS, SPIT_MS

_CALL = const(2)  # the cell after the plates
_BATTERY = const(4)  # its look, which is otherwise the count
_BAR_STEPS = const(5)

# A plate's look is figure * 512 + bar * 64 + pressed * 32 + style. Styles 1 and 2 are the lock-out reasons.
_FINED = const(3)
_LATE = const(4)
_COIN = const(5)
_EARLY = const(6)
_TIE = const(7)
_ASKED_TIE = const(8)
_SPIT = const(9)
_SLAP = const(10)
_OUT = const(11)
_WORDS = (b"", b"Miss", b"Wait", b"Miss", b"ms", b"Coin", b"Too", b"Call", b"Calls")
_SECOND_WORDS = (
    b"",
    art.CROSS,
    art.HOURGLASS,
    b"+1" + art.CARDS,
    b"",
    b"toss",
    b"early",
    b"a tie?",
    b"a tie",
)
_INKS = (art.PLATE, art.ALARM, art.WAIT, art.ALARM, art.FADED, art.FADED, art.ALARM, art.CHOSEN, art.HINT)


class Plates(Cells):
    def __init__(self, scene: Scene, names: tuple[bytes, ...], battery_low: bool) -> None:
        super().__init__(scene, 3)
        room = scene.layout.plates[0].width
        self._names = [name if measure(art.SMALL, name) <= room else b"" for name in names]
        self._plate_ink = art.PLATE
        self._idle_call = _BATTERY if battery_low else 0

    def look(self, index: int) -> int:
        if index == _CALL:
            return (
                self.round.count_in
                or (self.referee.phase == COUNTDOWN and self.referee.count)
                or self._idle_call
            )
        style = self._style(index)
        figure = (
            self.marks.late_ms[index] if style == _LATE else 0 if style else self.table.layout_size[index]
        )
        return figure * 512 + self._bar(index) * 64 + self._pressed(index) * 32 + style

    def _style(self, seat: int) -> int:
        referee = self.referee
        marks = self.marks
        if self.round.count_in:
            return 0
        if referee.phase == SLAPPING:
            return _EARLY if referee.early_slaps.forfeited[seat] else _SLAP
        if self.before(marks.verdict_until_ms[seat]):
            return _COIN if marks.late_ms[seat] == BY_THE_COIN else _LATE
        if marks.missed[seat] and self.before(marks.refused_until_ms[seat]):
            return 1 if marks.fined[seat] == NO_STACK else _FINED
        if not self.table.layout_size[seat]:
            return _OUT
        return referee.lockouts.reason[seat] or self._quiet_style(seat)

    def _quiet_style(self, seat: int) -> int:
        if self.referee.tie_asked[seat]:
            return _ASKED_TIE
        if self.round.seats[seat].stop == ASK_TIE:
            return _TIE
        return _SPIT if self.before(self.marks.spat_ms + SPIT_MS) else 0

    def _bar(self, seat: int) -> int:
        lockouts = self.referee.lockouts
        if not lockouts.reason[seat]:
            return 0
        return self.frames_left(lockouts.until_ms[seat], lockouts.length_ms[seat] // _BAR_STEPS + 1)

    def _pressed(self, seat: int) -> bool:
        """A key that has no tab lights the plate's edge."""
        marks = self.marks
        tabless = marks.key[seat] >= ACTION and not self.round.seats[seat].one_press
        return tabless and self.before(marks.pressed_ms[seat] + PRESS_MS)

    def compose(self, index: int, look: int) -> None:
        canvas = self.canvas
        if index == _CALL:
            self._draw_call(look)
            return
        ink = self._plate_ink = self._ink(index, look)
        canvas.begin_plate(self.layout.plates[index], ink.paper)
        self._draw_words(index, look)
        canvas.at(0, canvas.box.height - 3)
        canvas.rect(canvas.box.width * (look >> 6 & 7) // _BAR_STEPS, 3, ink.colour)
        if look & 32:
            canvas.at(0, 0)
            canvas.rect(canvas.box.width, 3, ink.colour)

    def _ink(self, seat: int, look: int) -> art.Ink:
        style = look & 31
        if style >= _SPIT:
            return art.SEAT_PLATES[seat] if style == _OUT else art.CHOSEN
        if _LATE <= style <= _COIN and look >> 6 & 7:
            return art.ALARM
        if not style:
            return art.SEAT_PLATES[seat] if look & 32 else art.SEAT_SHADES[seat]
        return _INKS[style]

    def _draw_words(self, seat: int, look: int) -> None:
        canvas = self.canvas
        style = look & 31
        if style >= _SPIT:
            canvas.centre(art.CALLS[style - _SPIT], canvas.box.height // 2 - 12, art.LARGE)
            canvas.text(art.CALLS[style - _SPIT], self._plate_ink, art.LARGE)
        elif style == _LATE:
            self._draw_figure(-20, b"" if look >> 9 else b"<", look >> 9 or 1)
            canvas.middle(_WORDS[_LATE], canvas.box.height // 2 + 3, self._plate_ink)
        elif style:
            canvas.middle(_WORDS[style], canvas.box.height // 2 - 16, self._plate_ink)
            canvas.middle(_SECOND_WORDS[style], canvas.box.height // 2 + 2, self._plate_ink)
        else:
            canvas.middle(self._names[seat], canvas.box.height // 2 - 19, self._plate_ink)
            self._draw_figure(-4 if self._names[seat] else -12, art.SEAT_SIGNS[seat], look >> 9)

    def _draw_figure(self, y: int, sign: bytes, figure: int) -> None:
        """`y` counts from the plate's middle."""
        y += self.canvas.box.height // 2
        x = (self.canvas.box.width - 14 * len(sign) - self.canvas.number_width(figure, art.LARGE)) // 2
        self.canvas.at(x, y + 6)
        self.canvas.text(sign, self._plate_ink)
        self.canvas.at(x + 14 * len(sign), y)
        self.canvas.text(self.canvas.number(figure), self._plate_ink, art.LARGE)

    def _draw_call(self, look: int) -> None:
        canvas = self.canvas
        canvas.begin_plate(
            self.layout.call,
            art.ALARM.paper if look == _BATTERY else art.CHOSEN.paper if look else art.TEXT.paper,
        )
        if look == _BATTERY:
            canvas.middle(art.LOW_BATTERY, 6, art.ALARM)
        elif look:
            canvas.centre(canvas.number(look), 0, art.LARGE)
            canvas.text(canvas.number(look), art.CHOSEN, art.LARGE)
