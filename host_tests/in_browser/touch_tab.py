"""The page on a touch screen, with the browser's real touch events."""

from in_browser.tabs import CALM_MS, CARDS, Tab, glass_of, phone
from spit.play.phases import LIVE
from spit.rules.cards import PILES
from spit_tools.people.moves import key_toward_a_move

_ORIENTATIONS = {
    0: "portraitPrimary",
    90: "landscapePrimary",
    180: "portraitSecondary",
    270: "landscapeSecondary",
}


class TouchTab(Tab):
    """Fingers on the glass land on the twin too. Each has a number, by which it is moved and lifted."""

    def follow(self, twin):
        super().follow(twin)
        self._points = {}
        self._on_the_twin = {}

    def touch(self, points):
        """Put fingers down in one frame, on the page alone."""
        self._points |= points
        self._send("touchStart", self._points)

    def slide(self, finger, point):
        self._points[finger] = point
        self._send("touchMove", self._points)

    def untouch(self, finger):
        self._send("touchEnd", {finger: self._points.pop(finger)})

    def tap_at(self, point, then_ms=CALM_MS):
        """On the page alone."""
        self.touch({9: point})
        self.wait(50)
        self.untouch(9)
        self.wait(then_ms)

    def land(self, pixels):
        self.catch_up()
        self.touch({finger: self.on_the_glass(*pixel) for finger, pixel in pixels.items()})
        for finger, pixel in pixels.items():
            self._on_the_twin[finger] = (self.twin.page.land(*pixel), *pixel)

    def drag(self, finger, pixel):
        self.slide(finger, self.on_the_glass(*pixel))
        self._on_the_twin[finger] = (self._on_the_twin[finger][0], *pixel)
        self.twin.page.move(*self._on_the_twin[finger])

    def lift(self, finger):
        self.untouch(finger)
        self.twin.page.lift(*self._on_the_twin.pop(finger))

    def tap(self, *names, for_ms=50, then_ms=CALM_MS):
        """Tap those targets at once."""
        self.land(dict(enumerate(map(self.pixel_of, names))))
        self.run_for(for_ms)
        for finger in range(len(names)):
            self.lift(finger)
        self.run_for(then_ms)
        return self

    def pick(self, *names):
        for name in names:
            self.run_for(CALM_MS)
            self.tap(name)
        return self

    def start(self):
        self.tap("Left ready", "Right ready")
        return self.until_live()

    def until_live(self):
        self.twin.until_live()
        self.catch_up()
        return self

    def next_card(self, seat):
        """The name of the card that makes that seat's next move, if it has one."""
        key = key_toward_a_move(self.twin.round, seat)
        return None if key is None or key >= PILES else CARDS[seat * PILES + key]

    def play_on(self, seat):
        """Make a move if that seat has one, or else let a moment pass."""
        card = self.twin.round.phases.phase == LIVE and self.next_card(seat)
        self.tap(card, then_ms=150) if card else self.run_for(100)

    def turn(self, angle):
        """Hold a phone that far anticlockwise from upright."""
        device = phone(*((750, 390) if angle % 180 else (390, 750)))
        metrics = {"deviceScaleFactor": device["device_scale_factor"], "mobile": True, **device["viewport"]}
        orientation = {"type": _ORIENTATIONS[angle], "angle": angle}
        self.session.send("Emulation.setDeviceMetricsOverride", metrics | {"screenOrientation": orientation})
        self.page.wait_for_timeout(300)  # for the browser's next frame, which brings the events
        self.twin.page.fit(glass_of(device))
        self.run_for(CALM_MS)

    def _send(self, kind, points):
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
