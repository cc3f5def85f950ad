"""What can be touched away from the table: a screen's own pictures, its plates, rows and prompts."""

from spit.draw.lettering import width_of
from spit.play.keys import ACTION
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell import sounds
from spit.shell.menu import Menu
from spit.shell.prompts import footer_phrases
from spit.shell.question import YES_ROW, Question
from spit.shell.ready import Readiness
from spit.shell.result import ResultScreen
from spit.shell.screen import Screen
from spit.web.picture_targets import picture_targets
from spit.web.target import READY, Target
from spit.web.touch_look import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    SetKey = Callable[[int, int, bool], None]  # It is given a seat, a key, and whether that is down.


def menu_targets(screen: Screen, set_key: "SetKey") -> list[Target]:
    """Where two overlap, the earlier counts."""
    targets = []
    if ready := getattr(screen, "ready", None):
        targets += [_plate(screen, ready, seat) for seat in (LEFT, RIGHT) if seat != ready.computer]
    if isinstance(screen, Menu):
        targets += [_row(screen, index, set_key) for index in screen.in_sight()] + _footer_plates(screen)
    if isinstance(screen, (Menu, ResultScreen)):
        targets += _prompts(screen)
    return targets + picture_targets(screen)


def pick(screen: Screen, seat: int) -> None:
    """As that seat's ACTION does. Where both players have to be ready, it speaks for both."""
    for_both = screen.kind == "ready"
    screen.press(seat, ACTION)
    if for_both and not screen.route:
        screen.press(1 - seat, ACTION)


def scroll(menu: Menu, rows: int) -> None:
    """It goes as far down as that, or up if it is negative, and stops at the ends."""
    sight = menu.in_sight()
    row = min(max(sight[-1 if rows > 0 else 0] + rows, 0), len(menu.rows) - 1)
    if rows and row not in sight:
        menu.choose_row(row)


def _plate(screen: Screen, ready: Readiness, seat: int) -> Target:
    def landed(*_: int) -> None:
        if isinstance(screen, Menu) and screen.row:
            screen.choose_row(0)
        screen.press(seat, ACTION)

    return Target(("Left", "Right")[seat] + " ready", ready.places[seat], READY, landed)


def _row(menu: Menu, index: int, set_key: "SetKey") -> Target:
    x, y, width, height = place = menu.row_place(index)
    if width == menu.width:  # It reaches across its half of the glass, over any portrait beside it.
        place = (x - x % menu.painter.width, y, menu.painter.width, height)
    label = menu.rows[index].label
    holds = isinstance(menu, Question) and index == YES_ROW
    seat = menu.picker

    def landed(*_: int) -> None:
        if holds:
            menu.choose_row(index)
            set_key(seat, ACTION, True)
        menu.draw_row(index, pressed=True)

    def left() -> None:
        if holds:
            set_key(seat, ACTION, False)
        if menu.rows and not menu.route and index in menu.in_sight():  # A menu that was left has no rows.
            menu.draw_row(index)

    def tapped(*_: int) -> None:
        if holds:
            return
        menu.choose_row(index)
        pick(menu, menu.picker)
        # The players' next press must start their match, and not change that row again.
        if menu.first_row_leads and not menu.route and not menu.scrolls():
            menu.choose_row(0)

    return Target(label, place, landed=landed, left=left, tapped=tapped)


def _footer_plates(menu: Menu) -> list[Target]:
    def back(*_: int) -> None:
        menu.context.sound(sounds.CLICK)
        menu.go_back()

    def more(*_: int) -> None:
        sight = menu.in_sight()
        menu.context.sound(sounds.CLICK)
        scroll(menu, -len(menu.rows) if sight[-1] == len(menu.rows) - 1 else len(sight))

    touch = menu.context.touch
    places = touch.footer_places(menu.has_back_plate, menu.scrolls()) if touch else {}
    return [Target(name, place, tapped=back if name == BACK else more) for name, place in places.items()]


def _prompts(screen: Menu | ResultScreen) -> list[Target]:
    context, geometry = screen.context, screen.context.geometry
    prompts, seat = screen.prompts()

    def prompt(key: int, name: str, place: list[int]) -> Target:
        def tapped(*_: int) -> None:
            whose = seat if seat != NOBODY else getattr(screen, "picker", LEFT)
            pick(screen, whose) if key == ACTION else screen.press(whose, key)

        return Target(name, place, tapped=tapped)

    if context.touch:
        is_result = isinstance(screen, ResultScreen)
        return [prompt(prompts[-1][0], "More", context.touch.more_on_a_result)] if is_result else []
    phrases, gap = footer_phrases(context, prompts, seat)
    x = (screen.painter.width - width_of(gap.join(phrases) + gap)) // 2
    targets = []
    for (key, does), phrase in zip(prompts[-len(phrases) :], phrases):
        width = width_of(phrase + gap)
        targets.append(prompt(key, does, [x, geometry.footer_y, width, geometry.footer_height]))
        x += width
    return targets
