"""Which screen follows which, and a match's progress. Only this file knows the screens."""

import gc
import sys

from spit.rules.cards import NOBODY
from spit.shell import sounds
from spit.shell.screen import BACK, Screen
from spit.shell.stage import Stage
from spit.state.settings import computer_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A route names a screen, as a module of screens/ and a class, or else one of Flow's steps.
SCREENS = {
    "title": "title.TitleScreen",
    "menu": "menus.MainMenu",
    "new match?": "questions.NewMatchMenu",
    "opponents": "opponents.OpponentsMenu",
    "even up": "even_up.EvenUpMenu",
    "game": "menus.GameMenu",
    "players": "menus.PlayersMenu",
    "handheld": "menus.HandheldMenu",
    "statistics": "statistics.StatisticsMenu",
    "reset?": "questions.ResetMenu",
    "lesson step": "lesson.LessonScreen",
    "self-test": "self_test.SelfTestScreen",
    "round": "round.RoundScreen",
    "pause": "pause.PauseMenu",
    "quit?": "questions.QuitMenu",
    "pick-up": "pick_up.PickUpScreen",
    "winner": "winner.WinnerScreen",
    "last round": "last_round.LastRoundMenu",
    "crash": "crash.CrashScreen",
}
# These stay loaded from one menu to the next, or each menu that BACK leads to would hold a copy.
_MENU_PARTS = ("spit.shell.menu", "spit.shell.ready", "spit.state.settings")
# Bytes free once the title shows. With less, as on a Pico W, the table's code is loaded for each round.
_ROOM_TO_KEEP_THE_TABLE = 90000


class _NoScreen(Screen):
    def draw(self) -> None:
        pass


class Flow:
    def __init__(self, stage: Stage, seed_source: "Callable[[], int]", resident: set[str]) -> None:
        """Modules that are not `resident` are let go after each screen that needs them."""
        self._stage = stage
        self._context = stage.context
        self._memory = stage.context.memory
        self._seed_source = seed_source
        self._visitors: list[Screen] = []  # where BACK leads, nearest last
        self._resident = resident | {"spit.screens"}
        self._steps: dict[str, Callable[..., None]] = {
            BACK: self._go_back,
            "new match": self._new_match,
            "resume": self._resume_match,
            "deal": self._deal,
            "lesson": self._teach,
            "round over": self._finish_round,
            "abandon": self._abandon_match,
        }

    @property
    def screen(self) -> Screen:
        return self._stage.screen

    def start(self, held: int) -> None:
        """`held` is the set of buttons that were down at power-on."""
        self._context.controls.jammed = held
        try:
            if held:
                self.go("self-test", held)
            else:
                self.go("title")
            self._stage.power.wake()
        finally:
            # The picture comes first. A press made meanwhile waits in the queue.
            from spit.play.round import Round

            if gc.mem_free() > _ROOM_TO_KEEP_THE_TABLE:
                from spit.table import screen  # noqa: F401
            self._context.round = Round(self._memory.match.table)
            self._resident = set(sys.modules).difference(_MENU_PARTS)

    def follow(self) -> None:
        """Go where the screen has asked to."""
        route, arguments = self._leave()
        gc.collect()  # or both screens would have to fit in the heap
        self.go(route, *arguments)

    def _leave(self) -> tuple[str, tuple[object, ...]]:
        """A frame of its own, because a frame's spent slots keep alive whatever they last held."""
        screen = self.screen
        route, screen.route = screen.route, ""
        if route != BACK:
            self._visitors = self._visitors + [screen] if screen.visiting else []
        self._stage.screen = _NoScreen(self._context)
        return route, screen.arguments

    def go(self, route: str, *arguments: object) -> None:
        if route in self._steps:
            self._steps[route](*arguments)
            return
        module, name = SCREENS[route].split(".")
        kind = getattr(__import__("spit.screens." + module, None, None, (name,)), name)
        if route == "title":
            self._visitors = []
        if kind.kind == "table":
            self._make_room()  # it is the largest screen
        screen = kind(self._context, *arguments)
        self._let_go_of_passing_modules(_MENU_PARTS if screen.kind in ("menu", "ready") else ())
        self._stage.show(screen)

    def drop_screen(self) -> None:
        """After a crash, which may have been for want of memory."""
        self._stage.screen = _NoScreen(self._context)
        self._visitors = []
        self._memory.in_a_round = False
        self._context.round.referee.use_plain_rules()  # it reports to the table, and so keeps it in the heap
        self._make_room()

    def _make_room(self) -> None:
        self._let_go_of_passing_modules()
        gc.collect()

    def _let_go_of_passing_modules(self, spared: tuple[str, ...] = ()) -> None:
        """Code lives in the heap, and every screen's at once wouldn't fit. A screen keeps its own alive."""
        for name in sorted(sys.modules, reverse=True):
            if name not in self._resident and name not in spared and name.startswith("spit."):
                del sys.modules[name]
                package, member = name.rsplit(".", 1)
                delattr(sys.modules[package], member)

    def _go_back(self) -> None:
        self._stage.show(self._visitors.pop())

    def _new_match(self, chosen: dict[str, int]) -> None:
        memory = self._memory
        memory.shelved = memory.interrupted()
        memory.start_match(self._seed_source(), chosen)
        memory.save()
        self._resume_match()

    def _resume_match(self) -> None:
        memory = self._memory
        if not memory.in_progress:
            memory.resume(memory.shelved)
            memory.shelved = None
        self._context.round.referee.start_match()
        self._deal()

    def _deal(self) -> None:
        self._make_room()
        self._line_up()
        self.go("round")

    def _line_up(self) -> None:
        from spit.state.line_up import line_up
        from spit.table.schemes import persons_seat

        memory = self._memory
        memory.in_a_round = True
        line_up(self._context.round, memory, persons_seat(self._context))

    def _teach(self, seat: int, step: int = 0) -> None:
        self._make_room()
        self.go("lesson step", seat, step, self._set_lesson(seat, step))

    def _set_lesson(self, seat: int, step: int) -> tuple[int, int, str]:
        from spit.play.lessons import set_step
        from spit.state.settings import match_length, rule_flags
        from spit.table.schemes import persons_seat

        chosen = self._memory.settings
        chosen["lesson_offered"] = 0
        self._memory.save()
        rules = rule_flags(chosen)
        kind = persons_seat(self._context, rules)
        steps, goal, words = set_step(self._context.round, rules, bool(chosen["slap"]), kind, seat, step)
        return steps, goal, words.replace("%", str(match_length(chosen)))

    def _finish_round(self) -> None:
        from spit.state import scoring

        memory = self._memory
        referee = self._context.round.referee
        memory.in_a_round = False
        memory.match.finish_round(referee.slapper)
        bests = scoring.count_round(memory, referee)
        if memory.match.winner != NOBODY:
            memory.in_progress = False
            memory.settings["lesson_offered"] = 0
            bests += scoring.count_match(memory)
        memory.save()  # first, so that the result can say if it failed
        self.go("pick-up" if memory.in_progress else "winner", bests)
        if not memory.in_progress:
            beaten = memory.match.winner == computer_seat(memory.match_settings)
            self._context.sound(sounds.MISS if beaten else sounds.WON)

    def _abandon_match(self) -> None:
        memory = self._memory
        if not memory.in_progress:
            memory.shelved = None
        memory.in_progress = memory.in_a_round = False
        memory.save()
        self.go("title")
