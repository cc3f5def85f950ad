"""A board file's [display]: the panel, its size, and how it is wired."""

import re

from spit.library.typed_words import quoted
from spit_tools.boards.controllers import CONTROLLERS, driver_named
from spit_tools.boards.model import Display
from spit_tools.boards.pinout import MOSI_PINS, SCK_PINS, pin_list
from spit_tools.boards.section import Section
from spit_tools.geometry import GEOMETRIES
from spit_tools.geometry.square import SQUARE

_KEYS = (
    *("width", "height", "spi", "sck", "mosi", "dc", "cs", "reset", "backlight", "backlight_on"),
    *("spi_mhz", "spi_mode", "rotation", "colour_order", "invert"),
    *("driver", "tuning", "mirror", "refresh_hz", "upright", "mounted"),
)
_POLARITY_FLAGS = {"backlight_on_low": True, "backlight_on_high": False}  # key -> what `true` says of low
_UNLISTED_KEYS = ("miso", *_POLARITY_FLAGS)  # Nothing is read from the panel, so `miso` is ignored.
_LOW = ("low", "0", "active low", "inverted")
_HIGH = ("high", "1", "active high", "normal")
_INVERTED_PIN = re.compile(r"[!~].*|.*(?:low|invert).*")

_POWER = ("3v3", "3.3v", "3v", "5v", "vcc", "vdd", "vbus", "vsys")
_GROUND = ("gnd", "ground")
_CHIP_RESET = ("run", "en", "rst", "reset")

_TURNS = (0, 90, 180, 270)
_SUPPORTED = "Spit runs on an ST7789 of 320x240, 240x240, 240x135 or 240x280, or an ILI9341 of 320x240."


def read_display(section: Section) -> Display:
    section.allow_only(_KEYS, _UNLISTED_KEYS)
    driver = _driver(section)
    controller = CONTROLLERS[driver]
    width, height, rotation = _size_and_rotation(section, driver)
    spi, sck, mosi = _bus(section)
    dc = section.pin("dc")
    cs = section.optional_pin("cs", tied_to=_GROUND)
    return Display(
        width=width,
        height=height,
        spi=spi,
        sck=sck,
        mosi=mosi,
        dc=dc,
        cs=cs,
        reset=section.optional_pin("reset", tied_to=_CHIP_RESET + _POWER),
        backlight=_backlight(section),
        backlight_on_low=_backlight_on_low(section),
        spi_hz=round(section.number("spi_mhz", 1, 75, 31.25) * 1_000_000),
        # Modules with no CS pin are reported to need the clock idling high.
        spi_mode=section.choice("spi_mode", (0, 1, 2, 3), 3 if cs is None else 0),
        rotation=rotation,
        mounted=_mounted(section, width, height),
        bgr=section.choice("colour_order", ("rgb", "bgr"), "bgr" if controller.bgr else "rgb") == "bgr",
        invert=section.flag("invert", controller.invert),
        driver=driver,
        tuning=section.choice("tuning", tuple(controller.tunings), "standard"),
        mirror=section.flag("mirror", False),
        refresh_hz=round(section.number("refresh_hz", 60, 111, 60)),
    )


def _driver(section: Section) -> str:
    typed = section.word("driver", "st7789")
    driver = driver_named(typed)
    if driver is None:
        section.refuse("driver", f"the controller {quoted(typed)} is not supported. {_SUPPORTED}")
    return driver or "st7789"


def _sides(section: Section, driver: str) -> tuple[int, int] | None:
    """The width and the height, whichever way round they were given, or None if they can't be used."""
    typed = [section.word(key) for key in ("width", "height")]
    for key, side in zip(("width", "height"), typed, strict=True):
        if not side.isdecimal():
            section.refuse(key, f"{quoted(side)} must be a number of pixels. {_SUPPORTED}")
    if not section.sound("driver", "width", "height"):
        return None
    width, height = map(int, typed)
    if CONTROLLERS[driver].glass(width, height):
        return width, height
    too_small = min(width, height) < 135 or max(width, height) < 240
    fault = "too small for the cards" if too_small else "not supported"
    key = "height" if width in (240, 320) and height != 240 else "width"
    section.refuse(key, f"an {driver.upper()} of {quoted('x'.join(typed))} is {fault}. {_SUPPORTED}")
    return None


def _size_and_rotation(section: Section, driver: str) -> tuple[int, int, int]:
    sides = _sides(section, driver)
    rotation = section.choice("rotation", _TURNS, 0)
    if section.flag("upright", False):
        if sides and {*sides} != {240, 320}:
            size = "x".join(map(str, sides))
            section.refuse("upright", f"only a 240x320 display plays upright, and this is {size}.")
        return 240, 320, rotation // 180 * 180
    width, height = sides or (240, 240)
    if GEOMETRIES.get((width, height)) is SQUARE:  # The square game can be turned any way.
        return width, height, rotation
    if width < height:  # A quarter turn of that is the landscape that we play in anyway.
        return height, width, rotation // 180 * 180
    if rotation in (90, 270):
        other_way = " To stand it on its end, write `upright = true`." if width == 320 else ""
        section.refuse(
            "rotation", f"a {width}x{height} display plays in landscape, so this must be 0 or 180.{other_way}"
        )
    return width, height, rotation


def _mounted(section: Section, width: int, height: int) -> int:
    mounted = section.choice("mounted", _TURNS, 0)
    if mounted and width != height:
        section.refuse("mounted", "this is only for a 240x240 display. Use `rotation`.")
    return mounted


def _bus(section: Section) -> tuple[int, int, int]:
    """Returns the SPI bus, and the pins of SCK and MOSI."""
    sck, mosi = section.pin("sck"), section.pin("mosi")
    on_bus_1 = sck in SCK_PINS[1] or (sck not in SCK_PINS[0] and mosi in MOSI_PINS[1])
    spi = section.choice("spi", (0, 1), int(on_bus_1))
    for key, gpio, possible in (("sck", sck, SCK_PINS), ("mosi", mosi, MOSI_PINS)):
        if gpio not in possible[spi]:
            buses = [f"SPI {bus} has it on {pin_list(pins)}." for bus, pins in enumerate(possible)]
            section.refuse(key, f"GP{gpio} can't be {key.upper()} on SPI {spi}. {' '.join(buses)}")
    return spi, sck, mosi


def _backlight(section: Section) -> int | None:
    if _INVERTED_PIN.fullmatch(section.word("backlight", "")):
        section.refuse(
            "backlight", 'write only the GPIO number here, and add the line `backlight_on = "low"`.'
        )
    return section.optional_pin("backlight", tied_to=_POWER + _GROUND)


def _backlight_on_low(section: Section) -> bool:
    answers = {key: section.flag(key, low) == low for key, low in _POLARITY_FLAGS.items() if key in section}
    if "backlight_on" in section:
        level = re.sub("[_-]", " ", section.word("backlight_on"))
        if level not in _LOW + _HIGH:
            section.refuse(
                "backlight_on", f'{quoted(level)} must be "low" or "high": the level that lights it.'
            )
        answers["backlight_on"] = level in _LOW
    if len({*answers.values()}) > 1 and section.sound(*answers):
        section.refuse(next(iter(answers)), "another line says the opposite of this one. Keep one.")
    return any(answers.values())
