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

    class _ImportedOnUse:
        def __getattr__(self, module: str) -> object:
            return loader.load("spit.screens." + module)

    screens = _ImportedOnUse()

# `destination()` returns the class or the function.
Route = namedtuple("Route", "destination arguments")

BACK = Route("back", ())  # to the screen that led to this one
AGAIN = Route("again", ())  # to this screen, built anew


def _to(
    destination: "Callable[[], Callable[Concatenate[Context, Arguments], Screen | Route]]",
) -> "Callable[Arguments, Route]":
    return lambda *arguments: Route(destination, arguments)  # type: ignore[return-value]


title = _to(lambda: screens.title.TitleScreen)
opponents = _to(lambda: screens.opponents.OpponentsMenu)
self_test = _to(lambda: screens.self_test.SelfTestScreen)
log_a_crash = _to(lambda: screens.crash.log_a_crash)
crash = _to(lambda: screens.crash.CrashScreen)

main_menu = _to(lambda: screens.main_menu.MainMenu)
game_menu = _to(lambda: screens.settings.GameMenu)
waits_menu = _to(lambda: screens.settings.WaitsMenu)
handheld_menu = _to(lambda: screens.settings.HandheldMenu)
wear_look = _to(lambda: screens.look.wear_look)
even_up = _to(lambda: screens.even_up.EvenUpMenu)
medals = _to(lambda: screens.medals.MedalsMenu)
statistics = _to(lambda: screens.statistics.StatisticsMenu)
reset = _to(lambda: screens.reset.ResetMenu)
undo_reset = _to(lambda: screens.reset.undo_reset)

players = _to(lambda: screens.players.PlayersMenu)
pick_player = _to(lambda: screens.players.PickPlayerMenu)
player = _to(lambda: screens.player.PlayerMenu)
remove = _to(lambda: screens.player.RemoveMenu)
forget = _to(lambda: screens.player.ForgetMenu)
name = _to(lambda: screens.name.NameMenu)
rename = _to(lambda: screens.name.RenameMenu)

new_match = _to(lambda: screens.deal.new_match)
carry_on = _to(lambda: screens.deal.carry_on)
next_round = _to(lambda: screens.deal.next_round)
lay_table = _to(lambda: screens.laying.lay_table)
play_round = _to(lambda: screens.round.RoundScreen)
pause = _to(lambda: screens.pause.PauseMenu)
quit = _to(lambda: screens.pause.QuitMenu)
drop_match = _to(lambda: screens.pause.DropMatchMenu)

finish_round = _to(lambda: screens.round_end.finish_round)
round_result = _to(lambda: screens.round_result.RoundResultScreen)
winner = _to(lambda: screens.winner.WinnerScreen)
rivalry = _to(lambda: screens.rivalry.RivalryMenu)
last_round = _to(lambda: screens.last_round.LastRoundMenu)
new_medals = _to(lambda: screens.medals.NewMedalsMenu)
even_up_offer = _to(lambda: screens.even_up.EvenUpOfferMenu)
higher_lower = _to(lambda: screens.higher_lower.HigherLowerMenu)

lesson_ranks = _to(lambda: screens.lesson_pages.RanksMenu)
set_lesson = _to(lambda: screens.lesson_deal.set_lesson)
lay_lesson = _to(lambda: screens.laying.lay_lesson)
lesson = _to(lambda: screens.lesson.LessonScreen)
lesson_pause = _to(lambda: screens.lesson_pages.LessonPauseMenu)
leave_lesson = _to(lambda: screens.lesson_pages.LeaveLessonMenu)
lesson_end = _to(lambda: screens.lesson_pages.LessonEndMenu)
