"""Who won the match, and what comes next."""

from micropython import const

from spit.draw import inks, pictures
from spit.play.even_up import describe
from spit.play.opponents import STEPS_EACH, opponent_at
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.result import ResultScreen
from spit.shell.words import capped, counted
from spit.state import settings

_FRAMES = const(40)
_LINE_PITCH = const(17)
_CONFETTI_INKS = (inks.ACCENT, inks.SEAT_INKS[LEFT], inks.TEXT, inks.SEAT_INKS[RIGHT], inks.QUIET)


class WinnerScreen(ResultScreen):
    last_frame = _FRAMES
    section = "winner"

    def __init__(self, context: Context, bests: list[str]) -> None:
        super().__init__(context, bests)
        saved = context.saved
        self._winner = saved.match.winner
        self._next = dict(saved.match_settings)
        for name in ("step", settings.EVEN_UP_LEVEL.key):
            self._next[name] = saved.settings[name]
        self.ready.computer_name = opponent_at(self._next["step"]).name
        self._y: int = self.places["picture"]
        self._size: int = self.places["picture_size"]
        context.sound(sounds.MISS if self._winner == self.computer else sounds.WON)

    def draw(self) -> None:
        painter = self.painter
        name = self.names[self._winner]
        painter.clear()
        headline = name + (" WIN!" if name == "You" else " WINS!")
        painter.headline(self.places["heading"], headline, inks.SEAT_INKS[self._winner])
        self._draw_picture()
        y = self.places["lines"]
        self.draw_news(y, self._score(), inks.TEXT)
        # A small glass leaves the last of these out.
        news = (
            (self._what_next(), inks.TEXT),
            (self.best_times(), inks.ACCENT),
            (self._run_of_wins(), inks.ACCENT),
        )
        for words, ink in news:
            if words and y + 2 * _LINE_PITCH <= self.places["ready"] + 1:
                y += _LINE_PITCH
                painter.line(y, words, ink)
        self.draw_frame(-1)
        self.draw_prompts("again")

    def _score(self) -> str:
        match = self.context.saved.match
        if match.table.game.on_points:
            return f"{counted(match.points[self._winner], 'point')} to {match.points[1 - self._winner]}"
        held = match.held(self._winner)
        if held:
            return f"Fewer cards: {held} against {match.held(1 - self._winner)}"
        return "All gone in " + counted(match.rounds_played, "round")

    def _run_of_wins(self) -> str:
        streak = self.context.saved.statistics["streak"][0]
        if self._winner == self.computer:
            return "Good try! Have another go"
        if self.computer == NOBODY:
            left, right = self.context.saved.statistics["seat_wins"][:2]
            return f"Matches won: {capped(left)} to {capped(right)}"
        if streak < 2:
            return "Your best step yet!" if "best_step" in self.bests else ""
        if "best_step" in self.bests:
            return f"{capped(streak)} in a row, best step yet!"
        return f"{capped(streak)} wins in a row" + (", your best!" if "streak" in self.bests else "!")

    def _what_next(self) -> str:
        if self.computer == NOBODY:
            level = settings.even_up_level(self._next)
            return describe(level, self.context.seat_names) + " next" if self._next["even_up"] else ""
        was, step, name = (
            self.context.saved.match_settings["step"],
            self._next["step"],
            self.ready.computer_name,
        )
        if step != was:
            return f"{'Up' if step > was else 'Down'} to step {step + 1}: {name}"
        return "You are at the very top!" if step else f"Try {name} again!"

    def _draw_picture(self) -> None:
        """It is the computer's face if that won, and otherwise the trophy beside a face."""
        painter, size = self.painter, self._size
        middle = painter.width // 2
        opponent = self.context.saved.match_settings["step"] // STEPS_EACH
        trophy = pictures.prize(pictures.TROPHY, size)
        if self._winner == self.computer:
            pictures.draw(painter.canvas, (pictures.face_of(opponent, size), middle - size // 2, self._y))
            return
        if self.computer == NOBODY:
            winners, losers = pictures.prize(self._winner, size), trophy
        else:
            winners, losers = trophy, pictures.face_of(opponent, size, pictures.BEATEN)
        left, right = (winners, losers) if self._winner == LEFT else (losers, winners)
        pictures.draw(painter.canvas, (left, middle - size - 2, self._y), (right, middle + 2, self._y))

    def draw_frame(self, was: int) -> None:
        if self._winner != self.computer:
            self._draw_confetti()

    def _draw_confetti(self) -> None:
        """It falls on both sides of the prize, and slows until it hangs in the air."""
        painter = self.painter
        canvas = painter.canvas
        to_go = _FRAMES - self.frame
        nearest = self._size + 8
        pitch = (self.context.layout.width // 2 - nearest - 3) // 4
        for column in range(10):
            x = painter.width // 2 + (2 * (column % 2) - 1) * (nearest + pitch * (column // 2)) - 3
            canvas.begin(canvas.move_to(x, self._y, 6, self._size), inks.TEXT.paper)
            for piece in (column, column + 11)[: self._size // 32]:
                y = (piece * 23 + column * column - to_go * to_go * (3 + column % 3) // 32) % (self._size - 6)
                turn = (piece + to_go // 3) % 3  # It tumbles.
                canvas.at(turn % 2, y)
                canvas.rect(6 - turn - turn % 2, 3 + (turn * 3 + 1) // 2, _CONFETTI_INKS[piece % 5].colour)
            canvas.show()

    def start(self) -> None:
        self.go("new_match", self._next)

    def show_more(self) -> None:
        self.go("last_round", self.bests, self._next)


SCREEN = WinnerScreen
