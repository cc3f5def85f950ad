"""What the screens after a round share: a moment of motion, and a wait for both players."""

from micropython import const

from spit import routes
from spit.draw import inks, pictures
from spit.draw.geometry import section
from spit.draw.kernels import UPRIGHT
from spit.draw.painter import Painter
from spit.play.even_up import describe
from spit.play.keys import ACTION, NEXT
from spit.play.opponents import STEPS_EACH
from spit.rules.cards import LEFT, NOBODY, PILES
from spit.shell.context import Context
from spit.shell.onward import onward, with_new_medals
from spit.shell.prompts import draw_prompts
from spit.shell.ready import Readiness, side_by_side
from spit.shell.screen import LONGEST_REST_MS, Screen
from spit.state import choices
from spit.state.pairs import level_between
from spit.state.profiles import people_in
from spit.state.saved import NOT_SAVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.draw.geometry import Place

_STILL_MS = const(600)  # The motion starts this long after the round.
_FRAME_MS = const(40)


class ResultScreen(Screen):
    """The picture depends on `frame` alone, which follows the clock and skips what there was no time for."""

    kind = "ready"
    deaf_ms = 1000
    last_frame = 0
    section = ""  # of the geometry
    way_on = ""  # as the prompts call it

    def __init__(self, context: Context, bests: list[tuple[int, str]]) -> None:
        """`bests` is what the scoring returned."""
        super().__init__(context)
        self.painter = Painter(context.canvas, context.geometry)
        self.bests = bests
        self.places = section(self.section)
        self.frame = 0
        self.people = people_in(context.saved, context.saved.match_settings)
        self.names = context.round.names
        self.computer = choices.computer_seat(context.saved.match_settings)
        self.ready = Readiness(context, self.computer, self._plates())
        self._does = "medal!" if with_new_medals(context.saved) else self.way_on
        self.ready.offer = self._does[0].upper() + self._does[1:]
        if self.computer != NOBODY:
            self.ready.computer_name = self.names[self.computer]

    def _plates(self) -> "list[Place]":
        """On a touch screen each player's is at their own end, and somebody alone has the first."""
        touch = self.context.touch
        if not touch:
            return side_by_side(self.context, self.places["ready"])
        own, other = touch.result_plates
        if self.computer == NOBODY:
            return [own, other]
        other = other[:4] + [UPRIGHT]
        return [other, own] if self.computer == LEFT and self.context.geometry.upright else [own, other]

    def draw_frame(self, was: int) -> None:
        """Bring the moving parts from that frame to this one. -1 is an empty background."""
        raise NotImplementedError

    def picture_of(self, seat: int, size: int, mood: int = pictures.KEEN) -> int:
        if seat in self.people:
            return pictures.portrait(self.people[seat].picture, size)
        return pictures.face_of(self.context.saved.match_settings["step"] // STEPS_EACH, size, mood)

    def best_time(self) -> str:
        """Returns the announcement of one that fell, if any did."""
        game = self.context.saved.match.table.game.title
        for wanted, words in (("fastest_ms", f" best {game} time!"), ("quickest_ms", " best reaction!")):
            for seat, name in self.bests:
                if name == wanted:
                    return ("Your" if len(self.people) == 1 else self.names[seat] + "'s") + words
        return ""

    def next_deal(self) -> str:
        """Returns what Even up does to it, if anything."""
        saved = self.context.saved
        level = level_between(saved, self.people)
        return self.names[level < 0] + ": " + describe(level, saved.match.table.game) if level else ""

    def draw_news(self, y: int, words: str, ink: inks.Ink) -> None:
        """A line that gives way to a failed save."""
        if self.context.saved.notice == NOT_SAVED:
            width = self.context.geometry.width
            self.painter.plate(
                (self.painter.width - width) // 2, y - 1, width, 18, inks.ALARM, self.context.notice()
            )
        else:
            self.painter.line(y, words, ink)

    def prompts(self) -> tuple[list[tuple[int, str]], int]:
        """Returns those of the footer, and the seat that they are for."""
        other = NEXT if self.context.controls.two_buttons else PILES - 1
        person = NOBODY if self.computer == NOBODY else 1 - self.computer
        return [(ACTION, self._does), (other, "more")], person

    def draw_prompts(self) -> None:
        self.ready.draw()
        if touch := self.context.touch:
            touch.draw_plate(touch.more_on_a_result, inks.PLATE_ACCENT, "More")
        else:
            draw_prompts(self.context, self.painter, *self.prompts())

    def press(self, seat: int, key: int) -> None:
        if key == ACTION:
            self.ready.press_and_draw(seat)
            self._reach(self.last_frame)
            self.tick()
        else:
            self.ready.cancel()
            self.go(routes.last_round(self.bests))

    def come_back(self, row: int) -> None:
        self.frame = self.last_frame

    def show_leaving(self) -> None:
        if not self.ready.complete():  # Otherwise a ready plate has answered.
            super().show_leaving()

    def tick(self) -> None:
        self._reach(min((self.context.now_ms - _STILL_MS) // _FRAME_MS, self.last_frame))
        if self.ready.complete():
            self.go(onward(self.context))

    def rest_ms(self) -> int:
        if self.frame == self.last_frame:
            return LONGEST_REST_MS
        return min(_STILL_MS + (self.frame + 1) * _FRAME_MS - self.context.now_ms, LONGEST_REST_MS)

    def _reach(self, frame: int) -> None:
        if frame > self.frame:
            was, self.frame = self.frame, frame
            self.draw_frame(was)
