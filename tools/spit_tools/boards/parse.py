"""From the text of a board file to a Board that a Pico can really drive."""

from functools import cache

from spit.rules.cards import PILES
from spit_tools.boards.display_section import read_display
from spit_tools.boards.faults import Faults
from spit_tools.boards.labels import LABEL_KEYS, seat_labels
from spit_tools.boards.lenient_toml import parse_toml
from spit_tools.boards.model import Board, Display, Seat
from spit_tools.boards.pinout import BATTERY_PINS, pwm_slice
from spit_tools.boards.section import Section

_TOP_KEYS = ("title", "display", "left", "right", "bottom", "top", "player", "extras")
_SEAT_KEYS = ("piles", "action", "next", "play", "pull", *LABEL_KEYS.values())
_EXTRAS_KEYS = ("piezo", "battery", "leds_off")

_MOST_PINS_FOR_A_KEY = 3
_MOST_LEDS = 8


@cache
def parse_board(text: str, name: str, file: str) -> Board:
    """Raises one InputError with every fault of the file."""
    faults = Faults(file)
    top = Section(faults, "", parse_toml(text, faults)).allow_only(_TOP_KEYS)
    title = top.text("title", name)
    display_section = top.section("display")
    display = read_display(display_section)
    left, right = (_only_seat(top), Seat()) if "player" in top else _two_seats(top, display)
    extras = top.section("extras", required=False).allow_only(_EXTRAS_KEYS)
    board = Board(
        name=name,
        title=title,
        display=display,
        left=left,
        right=right,
        piezo=_piezo(extras, display.backlight if display_section.sound("backlight") else None),
        leds_off=extras.pins("leds_off", 0, _MOST_LEDS),
        battery=_battery(extras),  # last, when every pin has been claimed
    )
    if faults:
        raise faults.error()
    return board


def _only_seat(top: Section) -> Seat:
    for side in ("left", "right", "bottom", "top"):
        if side in top:
            top.refuse(side, "a board has either [player], for one, or [left] and [right], for two.")
    return _seat(top, "player")


def _two_seats(top: Section, display: Display) -> tuple[Seat, Seat]:
    first, second = (_seat_name(top, display, *names) for names in (("left", "bottom"), ("right", "top")))
    for given, other in ((first, second), (second, first)):
        if given in top and other not in top:
            top.refuse(
                other, f"the file needs a [{other}] section. For one player, rename [{given}] to [player]."
            )
    left, right = _seat(top, first), _seat(top, second)
    if left.gpios and right.gpios and (left.action is None) != (right.action is None):
        top.refuse(second, "both seats need the same controls: piles and action, or next and play.")
    return left, right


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
    two_buttons = "next" in section or "play" in section
    if direct == two_buttons:
        top.refuse(side, "a seat has either piles and action, or next and play.")
        return Seat()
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


def _battery(extras: Section) -> bool:
    battery = extras.flag("battery", False)
    taken = [f"{place} has GP{gpio}" for gpio, place in extras.pin_users.items() if gpio in BATTERY_PINS]
    if battery and taken:
        extras.refuse(
            "battery",
            f"this measures the supply as a Pico does, on GP24, GP25 and GP29, but {' and '.join(taken)}. "
            "Delete this line.",
        )
    return battery
