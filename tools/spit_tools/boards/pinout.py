"""What the pins of a Pico can do. The Pico W and the Pico 2 have the same header."""

from collections.abc import Iterable

LAST_GPIO = 29
# These serve a Pico itself and reach no pin of it. Other boards with its chip have them to spare.
INNER_PINS = (23, 24, 25, 29)
BATTERY_PINS = (24, 25, 29)  # The firmware senses USB and measures VSYS with them.

ERRATUM_E9 = (
    'on a Pico 2 or any other RP2350, a button with pull = "down" can stay pressed (erratum E9). '
    "There, add a resistor of 8.2 kilohms or less from each pin to ground, or wire the buttons to ground."
)

# GPIO number -> header pin
PHYSICAL_PIN = {
    **{0: 1, 1: 2, 2: 4, 3: 5, 4: 6, 5: 7, 6: 9, 7: 10, 8: 11, 9: 12, 10: 14, 11: 15},
    **{12: 16, 13: 17, 14: 19, 15: 20, 16: 21, 17: 22, 18: 24, 19: 25, 20: 26, 21: 27},
    **{22: 29, 26: 31, 27: 32, 28: 34},
}

# Indexed by SPI bus.
SCK_PINS = ((2, 6, 18, 22), (10, 14, 26))
MOSI_PINS = ((3, 7, 19, 23), (11, 15, 27))


def pwm_slice(gpio: int) -> int:
    """Pins on one slice share a frequency."""
    return gpio // 2 % 8


def pin_list(gpios: Iterable[int]) -> str:
    return ", ".join(f"GP{gpio}" for gpio in gpios)
