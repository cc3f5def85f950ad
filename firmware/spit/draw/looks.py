"""The game's colours. Each is 0xRRGGBB: red, green and blue, from 00 to FF.

A test holds every text's contrast to 4.5 to 1. state/choices.py names the looks that the menu offers.
"""

from collections import namedtuple

Look = namedtuple(
    "Look",
    "felt plate text quiet_text accent sun moon card black_suit red_suit dark_red_suit card_back "
    "card_back_pattern hint too_late alarm wait locked locked_text red_pile yellow_pile green_pile blue_pile",
)

# A look has these colours, except where it gives its own.
_USUAL = dict(
    felt=0x0C4A38,
    plate=0x06291F,  # under words and empty places
    text=0xFFFFFF,
    quiet_text=0x9AD1B8,
    accent=0xFFCC33,  # headlines, and whatever is chosen
    sun=0xFF9A28,
    moon=0x4CC8FF,
    card=0xFFFFFF,
    black_suit=0x10141C,
    red_suit=0xD81E2C,
    dark_red_suit=0xA80010,  # on a chosen or hinted card
    card_back=0x2048B8,
    card_back_pattern=0xB0CCFF,
    hint=0x8CF5B0,
    too_late=0xAAB4BE,
    alarm=0xD81E2C,
    wait=0x56606C,
    locked=0x58101A,
    locked_text=0xE88088,
    red_pile=0xFF6558,  # These four match the pad's buttons.
    yellow_pile=0xFFD83A,
    green_pile=0x4CE06A,
    blue_pile=0x55A8FF,
)


# They go by number. The opponents of play/opponents.py unlock those from 3 on.
LOOKS: dict[int, dict[str, int]] = {
    # Felt
    0: dict(),
    # Night
    1: dict(felt=0x182850, plate=0x0A1228, quiet_text=0xA4B4DC, card_back=0x80286C),
    # High contrast
    2: dict(
        felt=0x000000,
        plate=0x242424,
        quiet_text=0xE0E0E0,
        accent=0xFFF000,
        sun=0xFFB850,
        moon=0x78DCFF,
        black_suit=0x000000,
        red_suit=0xB00000,
        dark_red_suit=0x880000,
        card_back=0x0830A0,
        card_back_pattern=0xFFFFFF,
        alarm=0xB00000,
        wait=0x484848,
        locked_text=0xFFC8C8,
        red_pile=0xFF9890,
        blue_pile=0x80C0FF,
    ),
    # Garden
    3: dict(felt=0x2C4A0C, plate=0x182A06, quiet_text=0xC8E090, card_back=0x80286C),
    # Pond
    4: dict(felt=0x06465C, plate=0x032632, quiet_text=0x98D8E8, card_back=0x105828),
    # Dusk
    5: dict(felt=0x44246C, plate=0x24103C, quiet_text=0xD0B8F0, card_back=0x203890),
    # Autumn
    6: dict(felt=0x642410, plate=0x381206, quiet_text=0xF0C0A0, card_back=0x105828),
    # Savanna
    7: dict(felt=0x503C0C, plate=0x2C2004, quiet_text=0xE4D09C, card_back=0x84280C),
}


def look_of(number: int) -> Look:
    return Look(**dict(_USUAL, **LOOKS[number]))
