"""The page in a browser's tab, on a clock that the test moves, beside a simulator that was dealt the same."""

import json
import random
from collections import deque
from tempfile import NamedTemporaryFile

from PIL import Image

from spit_tools.boards import load_board
from spit_tools.sim.presets import save_with
from spit_tools.sim.simulator import Simulator
from spit_tools.web.driving.chromium import canvas_picture, visit
from spit_tools.window.keys import key_codes
from support.simulated_handheld import MS, Handheld

PAD = load_board("pad")
CODES = key_codes(PAD)
GPIOS = list(CODES)
LAPTOP = {"viewport": {"width": 1280, "height": 720}}


def phone(width, height):
    size = {"width": width, "height": height}
    return {"viewport": size, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}


PHONE = phone(844, 390)
UPRIGHT_PHONE = phone(390, 750)


def new_context(browser, device):
    context = browser.new_context(**device)
    context.clock.install(time=0)
    context.clock.pause_at(3600)
    return context


def labelled_twin(labels, seed=1, drive=None):
    return Simulator(PAD, seed, drive, key_labels=dict(zip(GPIOS, labels, strict=True))).power_on()


class Tab:
    """Whatever is pressed on `twin` is pressed here too, at the same moments, when the two are compared."""

    def __init__(self, context, address, seed=1, twin=None, before="", keys=None, **settings):
        """With `keys`, by GPIO, the buttons are pressed on the keyboard; without, by touch."""
        self.page = page = context.new_page()
        self.keys = keys
        self.complaints = []
        own = ("blob:", address if isinstance(address, str) else address.as_uri())
        page.on("pageerror", lambda error: self.complaints.append(error))
        page.on("console", lambda message: self.complaints.append(message.text))
        page.on("request", lambda asked: asked.url.startswith(own) or self.complaints.append(asked.url))
        for name, content in (save_with(**settings) if settings else {}).items():
            page.add_init_script(f"localStorage[{json.dumps('spit/' + name)}] ??= '{content.hex()}';")
        page.add_init_script(before)
        visit(page, address, seed)
        self._fingers = {}
        self._session = None
        self._on_the_card = False
        self.follow(twin or Handheld(seed=seed, **settings))

    def follow(self, twin):
        self.twin = twin
        self._edges = deque()
        chance = random.Random(1)
        self._now_ms = -(-twin.now_us // MS)

        def set_pin(gpio, level, at_us=None):
            """On whole milliseconds, like the page's clock, and a little uneven, like a person."""
            at_ms = -(-round(at_us or twin.now_us) // MS) + chance.randrange(16)
            twin.circuit.at(at_ms * MS, lambda: self._edges.append((at_ms, gpio, level)))
            twin.circuit.set_pin(gpio, level, at_ms * MS)

        twin.set_pin = set_pin

    def reload(self, twin):
        self.page.reload()
        self.page.wait_for_selector("[data-screen]")
        self.follow(twin)

    def wait(self, length_ms):
        """On the page alone."""
        self.page.clock.run_for(length_ms)

    def catch_up(self):
        while self._edges:
            at_ms, gpio, level = self._edges.popleft()
            self._run_to(at_ms)
            if self.keys:
                (self.page.keyboard.up if level else self.page.keyboard.down)(self.keys[gpio])
            elif level:
                self.lift(gpio)
            else:
                self.touch({gpio: self.point_of(gpio)})
        self._run_to(self.twin.now_us // MS)

    def _run_to(self, time_ms):
        if time_ms > self._now_ms:
            self.wait(time_ms - self._now_ms)
            self._now_ms = time_ms

    def agrees(self):
        """The two draw at different speeds, so a picture in motion is given time to come to rest."""
        for _ in range(15):
            self.twin.run_for(70 * MS)
            self.catch_up()
            if self.shows(self.twin.image()):
                return True
        both = Image.new("RGB", (640, 240))
        both.paste(canvas_picture(self.page))
        both.paste(self.twin.image(), (320, 0))
        with NamedTemporaryFile(suffix=".png", delete=False) as file:
            both.save(file)
        print(f"The page, and the simulator on its right: {file.name}")
        return False

    def shows(self, picture):
        return canvas_picture(self.page).tobytes() == picture.convert("RGB").tobytes()

    @property
    def kind(self):
        return self.page.get_attribute("#handheld", "data-screen")

    def middle_of(self, selector, index=0):
        box = self.page.locator(selector).nth(index).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def on_the_glass(self, x, y):
        """Where that pixel of the picture is. On an upright phone its top is at the right."""
        box = self.page.locator("canvas").bounding_box()
        across, down = (x + 0.5) / 320, (y + 0.5) / 240
        if box["height"] > box["width"]:
            across, down = 1 - down, across
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def point_of(self, gpio):
        """ACTION's button, and for a pile the card itself and the button beside it by turns."""
        index = GPIOS.index(gpio)
        seat, key = divmod(index, 6)
        self._on_the_card = not self._on_the_card
        if key < 5 and self._on_the_card and self.kind == "table":
            return self.on_the_glass((45, 275)[seat], 48 * key + 24)
        return self.middle_of(".pile, .action", index)

    def touch(self, points):
        """Put fingers down in one frame. Each has a number, by which it is lifted."""
        self._fingers |= points
        self._send("touchStart", self._fingers)

    def lift(self, finger):
        self._send("touchEnd", {finger: self._fingers.pop(finger)})

    def tap(self, point):
        self.touch({0: point})
        self.wait(50)
        self.lift(0)
        self.wait(300)

    def _send(self, kind, points):
        self._session = self._session or self.page.context.new_cdp_session(self.page)
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def set_hidden(self, hidden):
        """A headless browser never hides a tab, so the page is only told so."""
        self.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def stored(self, name="spit.sav"):
        text = self.page.evaluate("(name) => localStorage.getItem(name)", "spit/" + name)
        return text and bytes.fromhex(text)
