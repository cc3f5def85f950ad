"""What every screen answers to. The context's clock starts from 0 when a screen is shown."""

from spit.draw import art, inks
from spit.routes import Route
from spit.shell.context import Context

TICK_MS = 20
LONGEST_REST_MS = 100


def empty(unwanted: object) -> None:
    """The collector may take a stale word on the stack for a reference, and keep all that this holds."""
    for name in list(unwanted.__dict__):
        setattr(unwanted, name, None)


class Screen:
    # The flow and the front ends read these two.
    kind = "other"  # or "table", "menu" or "ready"
    row = 0  # the chosen one, in a menu

    deaf_ms = 0  # Presses that were meant for the last screen are ignored for this long.
    keeps_the_light_on = False  # Such a screen must end by itself when it is left alone.
    shows_battery = True  # at the edge, unless the screen has its own way to say that it is low

    def __init__(self, context: Context) -> None:
        self.context = context
        self.route: Route | None = None
        # With this, BACK and AGAIN build the screen as it now stands, and not as it was opened.
        self.way_here: Route | None = None

    def go(self, route: Route) -> None:
        """The route is followed once the handler has returned."""
        self.route = route

    def draw(self) -> None:
        """Draw everything, from nothing."""
        raise NotImplementedError

    def draw_battery(self) -> None:
        if self.context.battery_low and self.shows_battery:
            self.context.canvas.show_plate(self.context.geometry.battery, art.LOW_BATTERY, inks.ALARM)

    def show_leaving(self) -> None:
        """Answer the press that led away, because the next screen takes a moment to load."""
        canvas, geometry = self.context.canvas, self.context.geometry
        canvas.fill(0, geometry.footer_y, canvas.display.width, geometry.footer_height, inks.PRESSED.paper)

    def close(self) -> None:
        """The screen has been left."""

    def come_back(self, row: int) -> None:
        """BACK has led here again. It was left on that row."""

    def press(self, seat: int, key: int) -> None:
        """A button went down."""

    def tap(self, seat: int, key: int) -> None:
        """A button came up within a second, with no other press from that seat meanwhile."""

    def hold(self, seat: int, key: int) -> None:
        """A button has been down for a second, with no other press from that seat meanwhile."""

    def first_of_a_tie(self) -> int:
        """Returns the seat that goes first among presses too close to tell apart."""
        return 0

    def pause(self, asked: bool) -> None:
        """Stop whatever runs against the clock. A player has `asked`, or else the game is out of sight."""

    def tick(self) -> None:
        """Time has passed."""

    def rest_ms(self) -> int:
        """Returns how long the next tick can wait."""
        return LONGEST_REST_MS

    def work(self) -> bool:
        """Do one small piece of what can wait for presses. Returns False if there was none."""
        return False
