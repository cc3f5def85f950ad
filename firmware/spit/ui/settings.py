"""The settings: one byte each, holding the index of a choice. The save stores them in this order."""

from spit.rules import cards

GAME = 0
ROUNDS = 1
POINTS = 2
NOWRAP = 3
STACK = 4
THREE = 5
SLAP = 6
ONE_HAND = 7
COMPUTER = 8
LEVEL = 9
FIXED_FOR_A_MATCH = 10  # those above; those below take effect at once
LOCK_OUT = 10  # + seat
HANDICAP = 12  # + seat
SEATING = 14
SOUND = 15
BRIGHTNESS = 16
LESSON_OFFERED = 17

_LENGTHS = (0, 1, 3, 5)
HANDICAPS_MS = (0, 500, 1000, 1500, 2000, 3000, 4000, 5000, 5500, 7000)
BRIGHTNESS_PERCENT = (30, 45, 60, 80, 100)


def defaults() -> bytearray:
    from spit.ui.choices import DEFINITIONS

    return bytearray([definition[2] for definition in DEFINITIONS])


def valid(settings: bytes) -> bool:
    from spit.ui.choices import DEFINITIONS

    return all(choice < len(definition[1]) for choice, definition in zip(settings, DEFINITIONS))


def rule_flags(settings: bytearray) -> int:
    flags = settings[NOWRAP] * cards.NOWRAP | settings[STACK] * cards.STACK
    return flags | cards.QUICK | settings[THREE] * cards.THREE if settings[GAME] else flags


def match_length(settings: bytearray) -> int:
    return _LENGTHS[settings[POINTS] + 1 if settings[GAME] else settings[ROUNDS]]


def computer_seat(settings: bytearray) -> int:
    return (cards.NOBODY, cards.LEFT, cards.RIGHT)[settings[COMPUTER]]
