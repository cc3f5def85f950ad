"""What is printed on a seat's buttons, checked against the font that has to draw it."""

import struct
from functools import cache

from spit.library.typed_words import quoted
from spit_tools.boards.section import Section
from spit_tools.locate import FIRMWARE_DIR

LABEL_KEYS = {"piles": "pile_labels", "action": "action_label", "next": "next_label", "play": "play_label"}
WIDEST_LABEL = 53  # in pixels. The firmware's shell/prompts.py has the same limit for a keyboard's keys.


@cache
def _letter_widths() -> dict[str, int]:
    """They are those of art.bin's first font, which the firmware's draw/art.py describes."""
    font = (FIRMWARE_DIR / "spit" / "draw" / "art.bin").read_bytes()[2:]
    offsets = struct.unpack_from("<128H", font)
    return {chr(code): font[offsets[code]] for code in range(ord(" "), 128) if offsets[code]}


def seat_labels(section: Section, pins: dict[str, tuple[int, ...]]) -> tuple[str, ...]:
    """Returns one for each of the pins, which go by their key. They are in capitals, as on a button."""
    labels: list[str] = []
    for pins_key, key in LABEL_KEYS.items():
        if pins_key not in pins:
            if key in section:
                section.refuse(key, f"this seat has no `{pins_key}` to put it on.")
            continue
        given = [text.upper() for text in section.texts(key)]
        count = len(pins[pins_key])
        miscounted = len(given) > count or (pins_key == "piles" and 0 < len(given) < count)
        if miscounted and section.sound(pins_key):
            section.refuse(key, f"give one label for each pin of `{pins_key}`: {count}, not {len(given)}.")
        for label in given:
            _check(section, key, label)
            if label and label in labels:
                section.refuse(key, f"{quoted(label)} is on two of this seat's buttons. Tell them apart.")
            labels.append(label)
        labels += [""] * (count - len(given))
    return tuple(labels)


def _check(section: Section, key: str, label: str) -> None:
    widths = _letter_widths()
    if missing := [letter for letter in label if letter not in widths]:
        signs = " ".join(letter for letter in widths if not letter.isalnum()).strip()
        section.refuse(
            key, f"the screen's font has no {quoted(missing[0])}. Use A to Z, 0 to 9, spaces, or {signs}"
        )
    elif sum(widths[letter] for letter in label) > WIDEST_LABEL:
        section.refuse(key, f"{quoted(label)} is too long for the screen. About five letters fit.")
