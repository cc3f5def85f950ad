"""Every place that a screen can lead to. `routes.player(slot)` is the route to `PlayerMenu(context, slot)`.

A route leads to a screen's class, or to a function that does some work and returns the next route. Its module
is imported only when the route is followed, but mypy checks the route's arguments against it.
"""

from collections import namedtuple

from spit import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Concatenate, ParamSpec

    from spit import screens as screens
    from spit.shell.context import Context
    from spit.shell.screen import Screen

    Arguments = ParamSpec("Arguments")
else:

    class _Names:
        """`screens.title.TitleScreen` imports nothing, but collects two names. Calling it makes a route."""

        def __init__(self, names: tuple[str, ...]) -> None:
            self._names = names

        def __getattr__(self, name: str) -> "_Names":
            return _Names(self._names + (name,))

        def __call__(self, *arguments: object) -> "Route":
            return Route(self._names, arguments)

    screens = _Names(())

# The destination is the name of a module of screens/, and of a class or a function in it.
Route = namedtuple("Route", "destination arguments")

BACK = Route("back", ())  # to the screen that led to this one
AGAIN = Route("again", ())  # to this screen, built anew


def _to(
    destination: "Callable[Concatenate[Context, Arguments], Screen | Route]",
) -> "Callable[Arguments, Route]":
    return destination  # type: ignore[return-value]


def take(route: Route, context: "Context") -> "Screen | Route":
    module, name = route.destination
    found: Screen | Route = getattr(loader.load("spit.screens." + module), name)(context, *route.arguments)
    return found


restore = _to(screens.power_on.restore)
title = _to(screens.title.TitleScreen)
opponents = _to(screens.opponents.OpponentsMenu)
self_test = _to(screens.self_test.SelfTestScreen)
log_a_crash = _to(screens.crash.log_a_crash)
crash = _to(screens.crash.CrashScreen)

main_menu = _to(screens.main_menu.MainMenu)
game_menu = _to(screens.settings.GameMenu)
waits_menu = _to(screens.settings.WaitsMenu)
handheld_menu = _to(screens.settings.HandheldMenu)
wear_look = _to(screens.look.wear_look)
even_up = _to(screens.even_up.EvenUpMenu)
medals = _to(screens.medals.MedalsMenu)
statistics = _to(screens.statistics.StatisticsMenu)
reset = _to(screens.reset.ResetMenu)
undo_reset = _to(screens.reset.undo_reset)

players = _to(screens.players.PlayersMenu)
pick_player = _to(screens.players.PickPlayerMenu)
player = _to(screens.player.PlayerMenu)
remove = _to(screens.player.RemoveMenu)
forget = _to(screens.player.ForgetMenu)
name = _to(screens.name.NameMenu)
rename = _to(screens.name.RenameMenu)

new_match = _to(screens.deal.new_match)
carry_on = _to(screens.deal.carry_on)
next_round = _to(screens.deal.next_round)
lay_table = _to(screens.laying.lay_table)
play_round = _to(screens.round.RoundScreen)
pause = _to(screens.pause.PauseMenu)
quit = _to(screens.pause.QuitMenu)
drop_match = _to(screens.pause.DropMatchMenu)

finish_round = _to(screens.round_end.finish_round)
round_result = _to(screens.round_result.RoundResultScreen)
winner = _to(screens.winner.WinnerScreen)
rivalry = _to(screens.rivalry.RivalryMenu)
last_round = _to(screens.last_round.LastRoundMenu)
new_medals = _to(screens.medals.NewMedalsMenu)
even_up_offer = _to(screens.even_up.EvenUpOfferMenu)
higher_lower = _to(screens.higher_lower.HigherLowerMenu)

lesson_ranks = _to(screens.lesson_pages.RanksMenu)
set_lesson = _to(screens.lesson_deal.set_lesson)
lay_lesson = _to(screens.laying.lay_lesson)
lesson = _to(screens.lesson.LessonScreen)
lesson_pause = _to(screens.lesson_pages.LessonPauseMenu)
leave_lesson = _to(screens.lesson_pages.LeaveLessonMenu)
lesson_end = _to(screens.lesson_end.LessonEndMenu)
