"""The pictures that can be touched, screen by screen."""

from spit import routes
from spit.play.opponents import OPPONENTS, STEPS_EACH
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.screens.crash import CrashScreen
from spit.screens.medals import MedalsMenu
from spit.screens.opponents import OpponentsMenu
from spit.screens.player import PlayerMenu
from spit.screens.title import TitleScreen
from spit.shell import sounds
from spit.shell.screen import Screen
from spit.state.profiles import GUEST, Profile, seated
from spit.web.target import FINGER, Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def picture_targets(screen: Screen) -> list[Target]:
    if isinstance(screen, TitleScreen):
        return _on_the_title(screen)
    if isinstance(screen, OpponentsMenu):
        return _on_the_ladder(screen)
    if isinstance(screen, MedalsMenu):
        shelf = (screen.left, screen.places["shelf"] - 4, screen.width, screen.shelf_height)
        return [_picture(screen, "Shelf", shelf, screen.point_at)]
    if isinstance(screen, PlayerMenu) and screen.profile.slot < GUEST:
        size = screen.picture_size()
        portrait = (screen.painter.width // 2 - 100, screen.places["face"], size, size)
        return [_picture(screen, "Portrait", portrait, lambda *_: screen.next_picture())]
    if isinstance(screen, CrashScreen):
        glass = (0, 0, screen.painter.width, screen.painter.height)
        return [_picture(screen, "Go on", glass, lambda *_: screen.go(routes.title()))]
    return []


def _on_the_title(title: TitleScreen) -> list[Target]:
    y = title.places["portraits"] + (title.places["portrait_size"] - FINGER) // 2
    ends = {LEFT: title.left, RIGHT: title.left + title.width - FINGER}
    names = title.context.seat_names
    return _faces_on_the_title(title) + [
        _picture(title, names[seat], (ends[seat], y, FINGER, FINGER), lambda *_: title.go(routes.players()))
        for seat in title.people
    ]


def _faces_on_the_title(title: TitleScreen) -> list[Target]:
    """They take what the second row leaves of the width."""
    left, y, width, height = title.row_place(1)
    left, width = left + width, title.width - width

    def meet(x: int, _: int) -> None:
        saved = title.context.saved
        opponent = (x - left) * len(OPPONENTS) // width
        title.go(routes.opponents(_step_to_meet(opponent, seated(saved, saved.settings, NOBODY))))

    return [_picture(title, "Faces", (left, y, width, height), meet)] if width else []


def _step_to_meet(opponent: int, profile: Profile) -> int:
    """Returns that opponent's first step, or the one of theirs that has been earned."""
    return profile.step if profile.step // STEPS_EACH == opponent else opponent * STEPS_EACH


def _on_the_ladder(menu: OpponentsMenu) -> list[Target]:
    stairs, floor_y = menu.stairs, menu.places["floor"]
    assert stairs  # Every glass of the page has them.
    top, middle = menu.places["face"], menu.painter.width // 2

    def climb(x: int, _: int) -> None:
        menu.show_step(stairs.step_at(x))

    def meet(x: int, _: int) -> None:
        menu.show_step(_step_to_meet(stairs.step_at(x) // STEPS_EACH, menu.profile))

    return [
        _picture(menu, "Face", (middle - 104, top, 72, 64), lambda *_: menu.next_opponent()),
        _picture(
            menu, "Portrait", (middle + 60, top, 56, 48), lambda *_: menu.go(routes.pick_player(NOBODY))
        ),
        _picture(menu, "Stairs", (menu.left, floor_y - FINGER, menu.width, FINGER), climb),
        _picture(menu, "Faces", (menu.left, floor_y, menu.width, FINGER), meet),
    ]


def _picture(
    screen: Screen, name: str, place: tuple[int, ...], action: "Callable[[int, int], None]"
) -> Target:
    """The action is given the x and y of the touch."""

    def tapped(x: int, y: int) -> None:
        screen.context.sound(sounds.CLICK)
        action(x, y)

    return Target(name, place, tapped=tapped)
