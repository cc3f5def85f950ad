"""The game's colours. Each is 0xRRGGBB: red, green and blue, from 00 to FF."""

from collections import namedtuple

Colours = namedtuple(
    "Colours",
    "felt plate text quiet_text accent card black_suit red_suit dark_red_suit card_back card_back_pattern "
    "hint too_late alarm wait locked locked_text seats piles",
)

COLOURS = Colours(
    felt=0x0C4A38,
    plate=0x06291F,  # under words and empty places
    text=0xFFFFFF,
    quiet_text=0x9AD1B8,
    accent=0xFFCC33,  # headlines, and whatever is chosen
    card=0xFFFFFF,
    black_suit=0x10141C,
    red_suit=0xD81E2C,
    dark_red_suit=0xC00818,  # on a chosen or hinted card
    card_back=0x2450C0,
    card_back_pattern=0x8FB4FF,
    hint=0x8CF5B0,
    too_late=0xAAB4BE,
    alarm=0xD81E2C,
    wait=0x56606C,
    locked=0x58101A,
    locked_text=0xE88088,
    seats=(0xFF9A28, 0x4CC8FF),
    piles=(0xFF5548, 0xFFD83A, 0x4CE06A, 0x55A8FF, 0xFFFFFF),  # They match the pad's buttons.
)
