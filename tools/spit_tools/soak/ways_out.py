"""Leaving any screen by the gestures that the manual gives. It also runs on MicroPython."""

from spit.play.keys import ACTION, NEXT
from spit.rules.cards import LEFT, PILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit_tools.soak.monkey import Monkey

_SECOND_US = 1_000_000
_READ_US = _HOLD_US = 1_200_000
_YES_LEADS_OUT = ("QuitMenu", "LeaveLessonMenu")
_LONGEST_WAY_OUT = 14  # screens


def find_the_title(monkey: "Monkey") -> bool:
    """From wherever the monkey has got to. False if there is no way."""
    handheld = monkey._handheld
    routes = handheld.routes
    # The most direct come first.
    outward_routes = (routes.title(), routes.quit(), routes.leave_lesson(), routes.BACK, routes.players())
    monkey._let_go()
    for _ in range(_LONGEST_WAY_OUT):
        handheld.run_for(_READ_US)
        screen = handheld.screen
        if handheld.handheld.power.asleep:
            _move_on(monkey)
        elif handheld.screen_name == "TitleScreen":
            return True
        elif screen.kind == "menu":
            offered = [row.route for row in screen.rows]
            outward = [offered.index(route) for route in outward_routes if route in offered]
            if handheld.screen_name in _YES_LEADS_OUT:
                _move_to(monkey, 1)
                monkey.hold_a_yes(LEFT)
            elif outward:
                _move_to(monkey, outward[0])
                monkey._tap(monkey._gpio(LEFT, ACTION))
            else:
                _go_back(monkey)
        elif screen.kind == "ready":
            _move_on(monkey)
        else:
            monkey._tap(monkey._gpio(LEFT, handheld.context.controls.pause_key), _HOLD_US)
    return False


def idle_in_a_round(monkey: "Monkey", length_s: int) -> bool:
    """Start a round from the title, and leave it alone. False if none would start."""
    handheld = monkey._handheld
    if not find_the_title(monkey):
        return False
    if handheld.screen.row:
        _move_to(monkey, 0)
    for seat in range(monkey.seat_count):
        monkey._tap(monkey._gpio(seat, ACTION))
    handheld.run_for(3 * _SECOND_US)
    started = handheld.screen_name == "RoundScreen"
    for _ in range(length_s):
        handheld.run_for(_SECOND_US)
    return started


def _go_back(monkey: "Monkey") -> None:
    if monkey._handheld.context.controls.two_buttons:
        monkey._tap(monkey._gpio(LEFT, NEXT), _HOLD_US)
    else:
        monkey._tap(monkey._gpio(LEFT, PILES // 2))


def _move_on(monkey: "Monkey") -> None:
    two_buttons = monkey._handheld.context.controls.two_buttons
    monkey._tap(monkey._gpio(LEFT, NEXT if two_buttons else PILES - 1))


def _move_to(monkey: "Monkey", row: int) -> None:
    menu = monkey._handheld.screen
    for _ in range((row - menu.row) % len(menu.rows)):
        _move_on(monkey)
