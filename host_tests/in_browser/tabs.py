"""The page in a browser's tab, on a clock that the test moves, beside a simulator that was dealt the same."""

import json
import random
from collections import deque
from tempfile import NamedTemporaryFile

from PIL import Image

from spit.rules.cards import CENTRE, PILES
from spit_tools.sim.presets import save_with
from spit_tools.web.driving.chromium import canvas_picture, decode_picture, visit, wait_until
from spit_tools.web.port_files import PAGE_BOARD, Glass
from spit_tools.window.keys import key_codes
from support.simulated_handheld import MS
from support.touch_screen import KEYS, Phone, middle_of

CODES = key_codes(PAGE_BOARD)
US_LABELS = "QWERTCYUIOPM"
SEATS = ("Left", "Right")
CARDS = [f"{seat} card {pile + 1}" for seat in SEATS for pile in range(PILES)]  # by stack
CALM_MS = 700  # after which a tap stands apart from the last
FULL = """for (let size = 1 << 23, name = 0; size; name++) {
  try { localStorage.setItem(name, "x".repeat(size)); } catch { size >>= 1; }
}"""


def laptop(width=1280, height=720):
    return {"viewport": {"width": width, "height": height}}


def phone(width, height):
    return laptop(width, height) | {"has_touch": True, "is_mobile": True, "device_scale_factor": 3}


PHONE = phone(844, 390)
UPRIGHT_PHONE = phone(390, 750)


def glass_of(device):
    touch = device.get("has_touch", False)
    return Glass(touch and device["viewport"]["height"] > device["viewport"]["width"], touch)


def new_context(browser, device):
    context = browser.new_context(**device)
    context.clock.install(time=0)
    context.clock.pause_at(3600)
    return context


def holding(files):
    """The script that leaves these files in the browser's storage."""
    return "".join(f"localStorage['spit/{name}'] = '{content.hex()}';" for name, content in files.items())


def prepare_storage(context, page_file, script):
    """From another file's tab. Chromium may lose a file's storage if an init script touches it."""
    blank = page_file.with_name("blank.html")
    blank.touch()
    page = context.new_page()
    page.goto(blank.as_uri())
    page.evaluate(script)


def labelled(twin, labels=US_LABELS):
    twin.page.fit(KEYS, list(labels))
    twin.run_for(100 * MS)
    return twin


class Tab:
    """What the page offers whatever works it."""

    def __init__(self, context, address, glass, seed=1, twin=None, before="", storage="", **settings):
        """The script `before` starts every load of the page, and `storage` runs once ahead of the first."""
        if storage or settings:
            prepare_storage(context, address, holding(save_with(**settings) if settings else {}) + storage)
        self.page = page = context.new_page()
        self.complaints = []
        own = (
            "data:",
            (address if isinstance(address, str) else address.as_uri()).partition("?")[0],
        )
        page.on("pageerror", lambda error: self.complaints.append(error))
        page.on("console", lambda message: self.complaints.append(message.text))
        page.on("request", lambda asked: asked.url.startswith(own) or self.complaints.append(asked.url))
        page.add_init_script(before)
        visit(page, address, seed)
        self.session = context.new_cdp_session(page)
        self.follow(twin or Phone(glass, seed, **settings))

    def follow(self, twin):
        self.twin = twin
        # On the test's clock the page draws a table in no time, so the twin's round must not wait either.
        twin.handheld.loop.start_the_clock = lambda: None
        self._now_ms = -(-twin.now_us // MS)

    def reload(self, twin):
        self.page.reload()
        self.page.wait_for_selector("[data-screen]")
        self.follow(twin)

    def wait(self, length_ms):
        """On the page alone."""
        self.page.clock.run_for(length_ms)

    def wait_until(self, condition):
        """In real time, for what the browser does by itself."""
        wait_until(self.page.evaluate, condition)

    def screenshot(self):
        """In CSS pixels. Playwright's own would undo a turn."""
        data = self.session.send("Page.captureScreenshot")["data"]
        return decode_picture("," + data).reduce(round(self.page.evaluate("devicePixelRatio")))

    def run_for(self, length_ms):
        """On both."""
        self.twin.run_for(length_ms * MS)
        self.catch_up()

    def catch_up(self):
        self._run_to(self.twin.now_us // MS)

    def _run_to(self, time_ms):
        if time_ms > self._now_ms:
            self.wait(time_ms - self._now_ms)
            self._now_ms = time_ms

    def agrees(self):
        """The two draw at different speeds, so a picture in motion is given time to come to rest."""
        for _ in range(15):
            self.run_for(70)
            if self.shows(self.twin.image()):
                return True
        pictures = canvas_picture(self.page), self.twin.image()
        both = Image.new("RGB", (sum(each.width for each in pictures), max(each.height for each in pictures)))
        both.paste(pictures[0])
        both.paste(pictures[1], (pictures[0].width, 0))
        with NamedTemporaryFile(suffix=".png", delete=False) as file:
            both.save(file)
        print(f"The page, and the simulator on its right: {file.name}")
        return False

    def shows(self, picture):
        return canvas_picture(self.page).tobytes() == picture.convert("RGB").tobytes()

    @property
    def kind(self):
        return self.page.get_attribute("#stage", "data-screen")

    @property
    def dialog(self):
        """The id of the one that is open."""
        return self.page.evaluate("document.querySelector('dialog[open]')?.id")

    @property
    def is_full_screen(self):
        return self.page.evaluate("document.fullscreenElement !== null")

    def close_dialog(self):
        assert self.dialog
        self.page.evaluate("""new Promise((closed) => {
            const dialog = document.querySelector("dialog[open]");
            dialog.addEventListener("close", () => closed());
            dialog.close();
        })""")

    def targets(self):
        """The page's own, by name."""
        return {target["name"]: target for target in json.loads(self.page.evaluate("spitTargets()"))}

    def box_of(self, selector):
        return self.page.evaluate(
            "(it) => document.querySelector(it).getBoundingClientRect().toJSON()", selector
        )

    def middle_of(self, selector):
        box = self.box_of(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def on_the_glass(self, x, y):
        """Where that pixel of the picture is, when it is the right way up."""
        box = self.box_of("canvas")
        scale = box["width"] / self.twin.panel.width
        return box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale

    def pixel_of(self, name):
        """Where a person would aim: at that card, that side of one, those words or else that target."""
        if name in CARDS:
            return self.twin.card(CARDS.index(name))
        seat, _, number = name.partition(" centre ")
        if number:
            return self.twin.side_of(SEATS.index(seat), CENTRE + int(number) - 1)
        target = self.twin.page.targets()[name]
        words = self.twin.words() if self.twin.screen.kind != "table" else {}
        return words.get(name) or middle_of(target.x, target.y, target.width, target.height)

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


class KeysTab(Tab):
    """Whatever is pressed on `twin` is typed here too, at the same moments, when the two are compared."""

    keys = CODES  # by GPIO

    def follow(self, twin, labels=US_LABELS):
        super().follow(labelled(twin, labels))
        self._edges = deque()
        chance = random.Random(1)

        def set_pin(gpio, level, at_us=None):
            """On whole milliseconds, like the page's clock, and a little uneven, like a person."""
            at_ms = -(-round(at_us or twin.now_us) // MS) + chance.randrange(16)
            twin.circuit.at(at_ms * MS, lambda: self._edges.append((at_ms, gpio, level)))
            twin.circuit.set_pin(gpio, level, at_ms * MS)

        twin.set_pin = set_pin

    def catch_up(self):
        while self._edges:
            at_ms, gpio, level = self._edges.popleft()
            self._run_to(at_ms)
            (self.page.keyboard.up if level else self.page.keyboard.down)(self.keys[gpio])
        super().catch_up()

    def type(self, *keys):
        """On the page alone, with a moment's thought after each."""
        self.catch_up()
        for key in keys:
            self.page.keyboard.press(key)
            self.wait(CALM_MS)

    def click(self, selector):
        self.catch_up()
        self.wait(CALM_MS)
        self.page.click(selector)
        self.wait(CALM_MS)
