"""From the text of a board file to a Board that a Pico can really drive."""

from spit.rules.cards import PILES
from spit_tools.boards.controllers import CONTROLLERS, driver_named
from spit_tools.boards.labels import LABEL_KEYS, seat_labels
from spit_tools.boards.lenient_toml import parse_toml
from spit_tools.boards.model import Board, Display, Seat
from spit_tools.boards.pinout import MOSI_PINS, SCK_PINS, pwm_slice
from spit_tools.boards.section import Section
from spit_tools.layouts import LAYOUTS
from spit_tools.layouts.square import SQUARE
from spit_tools.typed_text import quoted

_TOP_KEYS = ("title", "display", "left", "right", "bottom", "top", "extras")
_DISPLAY_KEYS = (
    *("width", "height", "spi", "sck", "mosi", "dc", "cs", "reset", "backlight"),
    *("spi_mhz", "spi_mode", "rotation", "colour_order", "invert"),
    *("driver", "tuning", "mirror", "refresh_hz", "upright"),
)
_SEAT_KEYS = ("piles", "action", "next", "play", "pull", *LABEL_KEYS.values())
_EXTRAS_KEYS = ("piezo", "battery", "leds_off")

_MOST_PINS_FOR_A_KEY = 3
_MOST_LEDS = 8
_SUPPORTED = "Spit runs on an ST7789 of 320x240, 240x240, 240x135 or 240x280, or an ILI9341 of 320x240."


def parse_board(text: str, name: str, file: str) -> Board:
    top = Section(file, "", parse_toml(text, file)).allow_only(_TOP_KEYS)
    display = _display(top.section("display"))
    first, second = (_seat_name(top, display, *names) for names in (("left", "bottom"), ("right", "top")))
    left = _seat(top, first)
    right = _seat(top, second)
    if bool(left.piles) != bool(right.piles):
        top.refuse(second, "both seats need the same controls: piles and action, or next and play.")
    extras = top.section("extras", required=False).allow_only(_EXTRAS_KEYS)
    return Board(
        name=name,
        title=top.text("title", name),
        display=display,
        left=left,
        right=right,
        piezo=_piezo(extras, display.backlight),
        battery=extras.flag("battery", False),
        leds_off=extras.pins("leds_off", 0, _MOST_LEDS),
    )


def _driver(section: Section) -> str:
    typed = section.word("driver", "st7789")
    driver = driver_named(typed)
    if driver is None:
        section.refuse("driver", f"the controller {quoted(typed)} is not supported. {_SUPPORTED}")
    return driver


def _sides(section: Section, driver: str) -> tuple[int, int]:
    """The width and the height, whichever way round they were given."""
    typed = [section.word(key) for key in ("width", "height")]
    for key, side in zip(("width", "height"), typed, strict=True):
        if not side.isdecimal():
            section.refuse(key, f"{quoted(side)} must be a number of pixels. {_SUPPORTED}")
    width, height = map(int, typed)
    if CONTROLLERS[driver].glass(width, height) is None:
        fault = (
            "too small for the cards"
            if min(width, height) < 135 or max(width, height) < 240
            else "not supported"
        )
        key = "height" if width in (240, 320) and height != 240 else "width"
        section.refuse(key, f"an {driver.upper()} of {quoted('x'.join(typed))} is {fault}. {_SUPPORTED}")
    return width, height


def _size_and_rotation(section: Section, driver: str) -> tuple[int, int, int]:
    width, height = _sides(section, driver)
    rotation = section.choice("rotation", (0, 90, 180, 270), 0)
    if section.flag("upright", False):
        if {width, height} != {240, 320}:
            section.refuse("upright", f"only a 240x320 display plays upright, and this is {width}x{height}.")
        return 240, 320, rotation // 180 * 180
    if LAYOUTS.get((width, height)) is SQUARE:  # The square game can be turned any way.
        return width, height, rotation
    if width < height:  # A quarter turn of that is the landscape that we play in anyway.
        return height, width, rotation // 180 * 180
    if rotation in (90, 270):
        other_way = " To stand it on its end, write `upright = true`." if width == 320 else ""
        section.refuse(
            "rotation", f"a {width}x{height} display plays in landscape, so this must be 0 or 180.{other_way}"
        )
    return width, height, rotation


def _display(section: Section) -> Display:
    # The wrong panel comes first: no other mistake is worth mending on it.
    driver = _driver(section)
    if "width" not in section or "height" not in section:
        section.allow_only(_DISPLAY_KEYS)  # it may be misspelt
    width, height, rotation = _size_and_rotation(section, driver)
    section.allow_only(_DISPLAY_KEYS)
    controller = CONTROLLERS[driver]
    sck = section.pin("sck")
    mosi = section.pin("mosi")
    spi = section.choice("spi", (0, 1), int(sck in SCK_PINS[1]))
    for key, gpio, possible in (("sck", sck, SCK_PINS), ("mosi", mosi, MOSI_PINS)):
        if gpio not in possible[spi]:
            buses = [f"SPI {bus} has it on {_pin_list(pins)}." for bus, pins in enumerate(possible)]
            section.refuse(key, f"GP{gpio} can't be {key.upper()} on SPI {spi}. {' '.join(buses)}")
    cs = section.optional_pin("cs")
    return Display(
        width=width,
        height=height,
        spi=spi,
        sck=sck,
        mosi=mosi,
        dc=section.pin("dc"),
        cs=cs,
        reset=section.optional_pin("reset"),
        backlight=section.optional_pin("backlight"),
        spi_hz=round(section.number("spi_mhz", 1, 75, 31.25) * 1_000_000),
        # Modules with no CS pin are reported to need the clock idling high.
        spi_mode=section.choice("spi_mode", (0, 1, 2, 3), 3 if cs is None else 0),
        rotation=rotation,
        bgr=section.choice("colour_order", ("rgb", "bgr"), "bgr" if controller.bgr else "rgb") == "bgr",
        invert=section.flag("invert", controller.invert),
        driver=driver,
        tuning=section.choice("tuning", tuple(controller.tunings), "standard"),
        mirror=section.flag("mirror", False),
        refresh_hz=round(section.number("refresh_hz", 60, 111, 60)),
    )


def _pin_list(pins: tuple[int, ...]) -> str:
    return ", ".join(f"GP{gpio}" for gpio in pins)


def _seat_name(top: Section, display: Display, side: str, end: str) -> str:
    """An upright board may name a seat by either."""
    if end in top and not display.upright:
        top.refuse(end, f"only a display with `upright = true` has a seat there. Write [{side}].")
    if end in top and side in top:
        top.refuse(end, f"this is the same seat as [{side}]. Keep one.")
    return end if end in top else side


def _seat(top: Section, side: str) -> Seat:
    section = top.section(side).allow_only(_SEAT_KEYS)
    direct = "piles" in section or "action" in section
    cursor = "next" in section or "play" in section
    if direct == cursor:
        top.refuse(side, "a seat has either piles and action, or next and play.")
    pull_down = section.choice("pull", ("up", "down"), "up") == "down"
    if direct:
        piles, action = section.pins("piles", PILES, PILES), section.pin("action")
        labels = seat_labels(section, {"piles": piles, "action": (action,)})
        return Seat(piles=piles, action=action, pull_down=pull_down, labels=labels)
    pins = {key: section.pins(key, 1, _MOST_PINS_FOR_A_KEY) for key in ("next", "play")}
    return Seat(next=pins["next"], play=pins["play"], pull_down=pull_down, labels=seat_labels(section, pins))


def _piezo(extras: Section, backlight: int | None) -> int | None:
    piezo = extras.optional_pin("piezo")
    if piezo is not None and backlight is not None and pwm_slice(piezo) == pwm_slice(backlight):
        extras.refuse(
            "piezo",
            f"GP{piezo} shares PWM slice {pwm_slice(piezo)} with the backlight on GP{backlight}, "
            "so every tone would disturb the light. Move one of them to another pin.",
        )
    return piezo
