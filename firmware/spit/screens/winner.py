"""Who won the match, and what comes next."""

from micropython import const

from spit.draw import art
from spit.draw.canvas import Box
from spit.draw.page import BEATEN_FACE, FACE, SUN, TROPHY
from spit.play import ladder
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell.context import Context
from spit.shell.result import ResultScreen
from spit.shell.staircase import Staircase
from spit.shell.words import capped, counted
from spit.state.settings import EVEN

_STAGE_Y = const(29)
_STAGE_HEIGHT = const(64)
_FRAMES = const(40)
_CONFETTI_INKS = (art.ACCENT, art.SEAT_INKS[LEFT], art.TEXT, art.SEAT_INKS[RIGHT], art.QUIET)


class WinnerScreen(ResultScreen):
    last_frame = _FRAMES

    def __init__(self, context: Context, bests: list[str]) -> None:
        super().__init__(context, bests)
        memory = context.memory
        self._winner = memory.match.winner
        self._next = dict(memory.match_settings)
        for name in ("step", "evening"):
            self._next[name] = memory.settings[name]
        self.ready.computer_name = ladder.OPPONENTS[ladder.opponent_of(self._next["step"])][0]
        self._stairs = Staircase(context.page, 173)

    def draw(self) -> None:
        page = self.context.page
        name = self.names[self._winner].upper()
        page.clear()
        page.headline(2, name + (" WIN!" if name == "YOU" else " WINS!"), art.SEAT_INKS[self._winner])
        self.draw_news(95, self._score(), art.TEXT)
        for line, words in enumerate([words for words in (self.best_times(), self._run()) if words]):
            page.line(112 + 16 * line, words, art.ACCENT)
        if self.computer == NOBODY:
            self._draw_for_two()
        else:
            self._draw_for_one()
        self.draw_frame(-1)
        onward = "play again" if self.computer == NOBODY else f"try step {self._next['step'] + 1}"
        self.draw_prompts("{}: " + onward + "   {}: more")

    def _score(self) -> str:
        match = self.context.memory.match
        if match.table.game.on_points:
            return f"{counted(match.points[self._winner], 'point')} to {match.points[1 - self._winner]}"
        held = match.held(self._winner)
        if held:
            return f"Fewer cards: {held} against {match.held(1 - self._winner)}"
        return "No cards left after " + counted(match.rounds_played, "round")

    def _run(self) -> str:
        streak = self.context.memory.statistics["streak"][0]
        if self._winner == self.computer:
            return "Good try! Have another go"
        if self.computer == NOBODY or streak < 2:
            return "Your best step yet!" if "best_step" in self.bests else ""
        if "best_step" in self.bests:
            return f"{capped(streak)} in a row, best step yet!"
        return f"{capped(streak)} wins in a row" + (", your best!" if "streak" in self.bests else "!")

    def _draw_pair(self, winners: int, losers: int) -> None:
        """A picture on each player's side."""
        page = self.context.page
        for seat in (LEFT, RIGHT):
            x = page.width // 2 - 66 + 68 * seat
            page.pictures(winners if seat == self._winner else losers, x, _STAGE_Y)

    def _draw_for_two(self) -> None:
        page = self.context.page
        self._draw_pair(SUN + self._winner, TROPHY)
        page.line(149, "Matches won", art.QUIET)
        for seat, wins in enumerate(self.context.memory.statistics["seat_wins"][:2]):
            page.label(page.width // 2 + 152 * seat - 76, 143, capped(wins), art.SEAT_INKS[seat], art.LARGE)
        if self._next["even_up"]:
            from spit.play.even_up import describe

            page.line(174, "Next match. " + describe(self._next["evening"] - EVEN))

    def _draw_for_one(self) -> None:
        page = self.context.page
        was, step = self._step_at(0), self._next["step"]
        if self._winner == self.computer:
            page.pictures(FACE + ladder.opponent_of(was), page.width // 2 - 32, _STAGE_Y)
        else:
            self._draw_pair(TROPHY, BEATEN_FACE + ladder.opponent_of(was))
        name = self.ready.computer_name
        if step != was:
            page.line(176, f"{'Up' if step > was else 'Down'} to step {step + 1}: {name}")
        else:
            page.line(176, "You are at the very top!" if step else f"Try {name} again!")

    def _step_at(self, frame: int) -> int:
        """The climb takes the first half of the motion."""
        first: int = self.context.memory.match_settings["step"]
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
        page = self.context.page
        canvas = page.canvas
        to_go = _FRAMES - self.frame
        pitch = (page.width // 2 - 72) // 5
        for column in range(10):
            x = page.width // 2 + (2 * (column % 2) - 1) * (76 + pitch * (column // 2)) - 3
            canvas.begin(Box(canvas, x, _STAGE_Y, 6, _STAGE_HEIGHT), art.TEXT.paper)
            for piece in (column, column + 11):
                y = (piece * 23 + column * column - to_go * to_go * (3 + column % 3) // 32) % (
                    _STAGE_HEIGHT - 6
                )
                turn = (piece + to_go // 3) % 3  # it tumbles
                canvas.at(turn % 2, y)
                canvas.rect(6 - turn - turn % 2, 3 + (turn * 3 + 1) // 2, _CONFETTI_INKS[piece % 5].colour)
            canvas.show()

    def start(self) -> None:
        self.go("new match", (self._next,))

    def leave(self) -> None:
        self.go("last round", (self.bests, self._next))
