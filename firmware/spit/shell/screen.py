"""What every screen answers to. The context's clock starts from 0 when a screen is shown."""

from spit.shell.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TICK_MS = 20
LONGEST_REST_MS = 100
BACK = "back"  # the route to the screen that this one is a visit from


class Screen:
    kind = "other"  # or "table", "menu" or "ready", for front ends with other ways in than buttons
    deaf_ms = 0  # presses that were meant for the last screen are ignored for this long
    shows_battery = True  # in the top right corner, unless the screen finds its own place for it

    def __init__(self, context: Context) -> None:
        self.context = context
        self.route = ""
        self.arguments: tuple[Any, ...] = ()
        self.visiting = False

    def go(self, route: str, arguments: "tuple[Any, ...]" = ()) -> None:
        """Name a route of flow.py. It is followed once the handler has returned."""
        self.route = route
        self.arguments = arguments
        self.visiting = False

    def visit(self, route: str, arguments: "tuple[Any, ...]" = ()) -> None:
        """The same, but BACK leads here again."""
        self.go(route, arguments)
        self.visiting = True

    def draw(self) -> None:
        """Draw everything, from nothing."""
        raise NotImplementedError

    def press(self, seat: int, key: int) -> None:
        """A button went down."""

    def tap(self, seat: int, key: int) -> None:
        """A button came up within a second, with no other press from that seat meanwhile."""

    def hold(self, seat: int, key: int) -> None:
        """The same, but it is still down after a second."""

    def first_of_a_tie(self) -> int:
        """The seat that goes first among presses too close to tell apart."""
        return 0

    def pause(self) -> bool:
        """Stop whatever runs against the clock. False if nothing does."""
        return False

    def tick(self) -> None:
        """Time has passed."""

    def rest_ms(self) -> int:
        """How long the next tick can wait."""
        return LONGEST_REST_MS

    def work(self) -> bool:
        """Do one small piece of what can wait for presses. False if there was none."""
        return False
