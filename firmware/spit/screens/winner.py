"""Who won the match, and what comes next."""

from micropython import const

from spit.draw import art, inks, pictures
from spit.play.even_up import describe
from spit.play.opponents import STEPS_EACH, opponent_at
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.result import ResultScreen
from spit.shell.staircase import Staircase
from spit.shell.words import capped, counted
from spit.state import settings

_PICTURE_Y = const(29)
_PICTURE_HEIGHT = const(64)
_FRAMES = const(40)
_CONFETTI_INKS = (inks.ACCENT, inks.SEAT_INKS[LEFT], inks.TEXT, inks.SEAT_INKS[RIGHT], inks.QUIET)


class WinnerScreen(ResultScreen):
    last_frame = _FRAMES

    def __init__(self, context: Context, bests: list[str]) -> None:
        super().__init__(context, bests)
        saved = context.saved
        self._winner = saved.match.winner
        self._next = dict(saved.match_settings)
        for name in ("step", settings.EVEN_UP_LEVEL.key):
            self._next[name] = saved.settings[name]
        self.ready.computer_name = opponent_at(self._next["step"]).name
        self._stairs = Staircase(context.painter, 173)
        context.sound(sounds.MISS if self._winner == self.computer else sounds.WON)

    def draw(self) -> None:
        painter = self.context.painter
        name = self.names[self._winner]
        painter.clear()
        painter.headline(2, name + (" WIN!" if name == "You" else " WINS!"), inks.SEAT_INKS[self._winner])
        self.draw_news(95, self._score(), inks.TEXT)
        for line, words in enumerate([words for words in (self.best_times(), self._run_of_wins()) if words]):
            painter.line(112 + 16 * line, words, inks.ACCENT)
        if self.computer == NOBODY:
            self._draw_for_two()
        else:
            self._draw_for_one()
        self.draw_frame(-1)
        onward = "play again" if self.computer == NOBODY else f"try step {self._next['step'] + 1}"
        self.draw_prompts("{}: " + onward + "   {}: more")

    def _score(self) -> str:
        match = self.context.saved.match
        if match.table.game.on_points:
            return f"{counted(match.points[self._winner], 'point')} to {match.points[1 - self._winner]}"
        held = match.held(self._winner)
        if held:
            return f"Fewer cards: {held} against {match.held(1 - self._winner)}"
        return "No cards left after " + counted(match.rounds_played, "round")

    def _run_of_wins(self) -> str:
        streak = self.context.saved.statistics["streak"][0]
        if self._winner == self.computer:
            return "Good try! Have another go"
        if self.computer == NOBODY or streak < 2:
            return "Your best step yet!" if "best_step" in self.bests else ""
        if "best_step" in self.bests:
            return f"{capped(streak)} in a row, best step yet!"
        return f"{capped(streak)} wins in a row" + (", your best!" if "streak" in self.bests else "!")

    def _draw_pair(self, winners: int, losers: int) -> None:
        """A picture on each player's side."""
        painter = self.context.painter
        for seat in (LEFT, RIGHT):
            x = painter.width // 2 - 66 + 68 * seat
            pictures.draw(painter.canvas, winners if seat == self._winner else losers, x, _PICTURE_Y)

    def _draw_for_two(self) -> None:
        painter = self.context.painter
        self._draw_pair(pictures.SEAT_MASCOTS[self._winner], pictures.TROPHY)
        painter.line(149, "Matches won", inks.QUIET)
        for seat, wins in enumerate(self.context.saved.statistics["seat_wins"][:2]):
            painter.label(
                painter.width // 2 + 152 * seat - 76, 143, capped(wins), inks.SEAT_INKS[seat], art.LARGE
            )
        if self._next["even_up"]:
            painter.line(174, "Next match. " + describe(settings.even_up_level(self._next)))

    def _draw_for_one(self) -> None:
        painter = self.context.painter
        was, step = self._step_at(0), self._next["step"]
        if self._winner == self.computer:
            pictures.draw(
                painter.canvas,
                pictures.face_of(was // STEPS_EACH, pictures.KEEN),
                painter.width // 2 - 32,
                _PICTURE_Y,
            )
        else:
            self._draw_pair(pictures.TROPHY, pictures.face_of(was // STEPS_EACH, pictures.BEATEN))
        name = self.ready.computer_name
        if step != was:
            painter.line(176, f"{'Up' if step > was else 'Down'} to step {step + 1}: {name}")
        else:
            painter.line(176, "You are at the very top!" if step else f"Try {name} again!")

    def _step_at(self, frame: int) -> int:
        """The climb takes the first half of the motion."""
        first: int = self.context.saved.match_settings["step"]
        climbed: int = (self._next["step"] - first) * min(2 * frame, _FRAMES) // _FRAMES
        return first + climbed

    def draw_frame(self, was: int) -> None:
        if self.computer != NOBODY:
            step = self._step_at(self.frame)
            if was < 0:
                self._stairs.draw(step)
            elif step != self._step_at(was):
                self._stairs.move(self._step_at(was), step)
        if self._winner != self.computer:
            self._draw_confetti()

    def _draw_confetti(self) -> None:
        """It falls on both sides of the prize, and slows until it hangs in the air."""
        painter = self.context.painter
        canvas = painter.canvas
        to_go = _FRAMES - self.frame
        pitch = (painter.width // 2 - 72) // 5
        for column in range(10):
            x = painter.width // 2 + (2 * (column % 2) - 1) * (76 + pitch * (column // 2)) - 3
            canvas.begin(canvas.move_to(x, _PICTURE_Y, 6, _PICTURE_HEIGHT), inks.TEXT.paper)
            for piece in (column, column + 11):
                y = (piece * 23 + column * column - to_go * to_go * (3 + column % 3) // 32) % (
                    _PICTURE_HEIGHT - 6
                )
                turn = (piece + to_go // 3) % 3  # It tumbles.
                canvas.at(turn % 2, y)
                canvas.rect(6 - turn - turn % 2, 3 + (turn * 3 + 1) // 2, _CONFETTI_INKS[piece % 5].colour)
            canvas.show()

    def start(self) -> None:
        self.go("new_match", self._next)

    def show_more(self) -> None:
        self.go("last_round", self.bests, self._next)


SCREEN = WinnerScreen
