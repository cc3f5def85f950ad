"""Who won the match, and what comes next."""

from micropython import const

from spit import routes
from spit.draw import art, inks, pictures
from spit.draw.lettering import width_of
from spit.play.keys import ACTION
from spit.play.opponents import STEPS, opponent_at
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.outcome import round_winner
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.onward import following, next_opponent
from spit.shell.result import ResultScreen
from spit.shell.words import capped, counted
from spit.state.pairs import are_rivals
from spit.state.profiles import NOT_COUNTED

_FRAMES = const(40)
_LINE_PITCH = const(17)
_CONFETTI_INKS = (inks.ACCENT, inks.SEAT_INKS[LEFT], inks.TEXT, inks.SEAT_INKS[RIGHT], inks.QUIET)


class WinnerScreen(ResultScreen):
    last_frame = _FRAMES
    section = "winner"
    way_on = "again"

    def __init__(self, context: Context, bests: list[tuple[int, str]]) -> None:
        saved = context.saved
        if next_opponent(saved) and following(saved) != saved.match_settings["step"]:
            self.way_on = ("vs " if context.touch else "") + next_opponent(saved)
        super().__init__(context, bests)
        self._winner = saved.match.winner
        self.masher = bests[0][0] if bests and bests[0][1] == NOT_COUNTED else NOBODY
        if self.computer != NOBODY:
            self._person = self.people[1 - self.computer]
            self.ready.computer_name = next_opponent(saved)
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
            (self._crown(), inks.ACCENT),
            (self._what_next(), inks.TEXT),
            (self._new_medals(), inks.ACCENT),
            (self._run_of_wins(), inks.ACCENT),
            (self.best_time(), inks.ACCENT),
        )
        for words, ink in news:
            if words and y + 2 * _LINE_PITCH <= self.places["ready"] + 1:
                y += _LINE_PITCH
                painter.line(y, words, ink)
        self.draw_frame(-1)
        self.draw_prompts()

    def press(self, seat: int, key: int) -> None:
        if key != ACTION and are_rivals(self.people):
            self.go(routes.rivalry(self.bests))
        else:
            super().press(seat, key)

    def _figures(self, label: str, figures: list[int]) -> str:
        """They go by seat. Each stands after its owner's name, and the winner's comes first."""
        seats = (self._winner, 1 - self._winner)
        words = ", ".join(f"{self.names[seat]} {capped(figures[seat])}" for seat in seats)
        return label + words if width_of(label + words) <= self.painter.line_width else words

    def _score(self) -> str:
        match = self.context.saved.match
        if match.table.game.on_points:
            if match.points[LEFT] == match.points[RIGHT]:
                return f"{match.points[LEFT]} each, but out first"
            on_a_slap = round_winner(match.table) != self._winner
            return self._figures("Slap! " if on_a_slap else "Points: ", list(match.points))
        if match.held(self._winner):
            return self._figures("Cards: ", [match.held(LEFT), match.held(RIGHT)])
        return "All gone in " + counted(match.rounds_played, "round")

    def _crown(self) -> str:
        return self.names[self._winner] + " takes the crown!" if (self._winner, "crown") in self.bests else ""

    def _new_medals(self) -> str:
        count = sum(bin(profile.unseen_medals).count("1") for profile in self.people.values())
        return f"{art.STAR} {counted(count, 'new medal')}!" if count else ""

    def _run_of_wins(self) -> str:
        if self._winner == self.computer:
            return "Good try! Have another go"
        if self.computer == NOBODY:
            left, right = self.people[LEFT], self.people[RIGHT]
            if not are_rivals(self.people):
                return ""
            wins = [left.statistics["wins_over"][right.slot], right.statistics["wins_over"][left.slot]]
            return self._figures("Wins: ", wins)
        streak = self._person.statistics["streak"][0]
        if (self._winner, "best_step") in self.bests:
            return f"Your best {self.context.saved.match.table.game.title} step yet!"
        if streak < 2 or self.masher != NOBODY:
            return ""
        return f"{capped(streak)} wins in a row" + (
            ", your best!" if (self._winner, "streak") in self.bests else "!"
        )

    def _what_next(self) -> str:
        if self.masher != NOBODY:
            _, strays = self.context.saved.presses[self.masher]
            return "Too many misses to count" if strays else "No play, so it doesn't count"
        if self.computer == NOBODY:
            return self.next_deal()
        was, step = self.context.saved.earned, self._person.step
        if step != was:
            return f"{'Up' if step > was else 'Down'} to step {step + 1}: {opponent_at(step).name}"
        return "You are at the very top!" if step == STEPS - 1 else f"You stay on step {step + 1}"

    def _draw_picture(self) -> None:
        """It is the computer's face if that won, and otherwise the trophy beside a face."""
        painter, size = self.painter, self._size
        middle = painter.width // 2
        if self._winner == self.computer:
            pictures.draw(painter.canvas, (self.picture_of(self._winner, size), middle - size // 2, self._y))
            return
        if self.computer == NOBODY:
            winners, losers = self.picture_of(self._winner, size), pictures.trophy(size)
        else:
            winners, losers = pictures.trophy(size), self.picture_of(self.computer, size, pictures.BEATEN)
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
        pitch = (self.context.geometry.width // 2 - nearest - 3) // 4
        for column in range(10):
            x = painter.width // 2 + (2 * (column % 2) - 1) * (nearest + pitch * (column // 2)) - 3
            canvas.begin(canvas.move_to(x, self._y, 6, self._size), inks.TEXT.paper)
            for piece in (column, column + 11)[: self._size // 32]:
                y = (piece * 23 + column * column - to_go * to_go * (3 + column % 3) // 32) % (self._size - 6)
                turn = (piece + to_go // 3) % 3  # It tumbles.
                canvas.at(turn % 2, y)
                canvas.rect(6 - turn - turn % 2, 3 + (turn * 3 + 1) // 2, _CONFETTI_INKS[piece % 5].colour)
            canvas.show()
