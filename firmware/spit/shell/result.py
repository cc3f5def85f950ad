"""What the screens after a round share: a moment of motion, and a wait for both players."""

from micropython import const

from spit.draw import inks
from spit.draw.layout import section
from spit.draw.painter import Painter
from spit.play.keys import ACTION, NEXT
from spit.rules.cards import NOBODY, PILES
from spit.shell.context import Context
from spit.shell.prompts import draw_prompts
from spit.shell.ready import Readiness
from spit.shell.screen import LONGEST_REST_MS, Screen
from spit.shell.words import seconds
from spit.state import settings
from spit.state.saved import NOT_SAVED

_STILL_MS = const(600)  # The motion starts this long after the round.
_FRAME_MS = const(40)


class ResultScreen(Screen):
    """The picture depends on `frame` alone, which follows the clock and skips what there was no time for."""

    kind = "ready"
    deaf_ms = 1000
    last_frame = 0
    section = ""  # of the layout

    def __init__(self, context: Context, bests: list[str]) -> None:
        """`bests` is what state/scoring.py returned."""
        super().__init__(context)
        self.painter = Painter(context.canvas, context.layout)
        self.bests = bests
        self.places = section(self.section)
        self.frame = 0
        self.names = context.round.names
        self.computer = settings.computer_seat(context.saved.match_settings)
        self.ready = Readiness(context, self.painter, self.computer, self.places["ready"])
        if self.computer != NOBODY:
            self.ready.computer_name = self.names[self.computer]

    def draw_frame(self, was: int) -> None:
        """Bring the moving parts from that frame to this one. -1 is an empty background."""
        raise NotImplementedError

    def start(self) -> None:
        """Both are ready."""
        raise NotImplementedError

    def show_more(self) -> None:
        """A pile button or NEXT was pressed."""
        self.go("last_round", self.bests)

    def best_times(self) -> str:
        """The announcement of those that fell, if any did."""
        saved = self.context.saved
        if "fastest_ms" in self.bests:
            if "quickest_ms" in self.bests:
                return "Best round and reaction!"
            fastest_ms = saved.statistics["fastest_ms"][saved.match_settings["game"]]
            return f"Fastest round: {seconds(fastest_ms)}!"
        if "quickest_ms" in self.bests:
            return f"Best reaction: {seconds(saved.statistics['quickest_ms'][0])}!"
        return ""

    def draw_news(self, y: int, words: str, ink: inks.Ink) -> None:
        """A line that gives way to a failed save."""
        if self.context.saved.notice == NOT_SAVED:
            layout = self.context.layout
            self.painter.plate(layout.left, y - 1, layout.width, 18, inks.ALARM, NOT_SAVED)
        else:
            self.painter.line(y, words, ink)

    def draw_prompts(self, onward: str) -> None:
        self.ready.draw()
        other = NEXT if self.context.controls.two_buttons else PILES - 1
        person = NOBODY if self.computer == NOBODY else 1 - self.computer
        draw_prompts(self.context, self.painter, [(ACTION, onward), (other, "more")], person)

    def press(self, seat: int, key: int) -> None:
        if key == ACTION:
            self.ready.press_and_draw(seat)
            self._reach(self.last_frame)
            self.tick()
        else:
            self.ready.cancel()
            self.show_more()

    def come_back(self, row: int) -> None:
        self.frame = self.last_frame

    def show_leaving(self) -> None:
        if not self.ready.complete():  # Otherwise a ready plate has answered.
            super().show_leaving()

    def tick(self) -> None:
        self._reach(min((self.context.now_ms - _STILL_MS) // _FRAME_MS, self.last_frame))
        if self.ready.complete():
            self.start()

    def rest_ms(self) -> int:
        if self.frame == self.last_frame:
            return LONGEST_REST_MS
        return min(_STILL_MS + (self.frame + 1) * _FRAME_MS - self.context.now_ms, LONGEST_REST_MS)

    def _reach(self, frame: int) -> None:
        if frame > self.frame:
            was, self.frame = self.frame, frame
            self.draw_frame(was)
