"""This computer's keyboard: where its keys are, and what is printed on them."""

from pathlib import Path
from string import ascii_uppercase, digits

import pygame

# The shell's own lettering lacks letters such as the Turkish and Czech keyboards'.
KEY_FONT = Path(pygame.__file__).with_name("freesansbold.ttf")

# By the names of keys.py: the scancode, and what a US keyboard prints there.
_TYPING_KEYS: dict[str, tuple[int, str]] = {
    **{f"Key{letter}": (getattr(pygame, f"KSCAN_{letter}"), letter) for letter in ascii_uppercase},
    **{f"Digit{digit}": (getattr(pygame, f"KSCAN_{digit}"), digit) for digit in digits},
    "Backquote": (pygame.KSCAN_GRAVE, "`"),
    "Minus": (pygame.KSCAN_MINUS, "-"),
    "Equal": (pygame.KSCAN_EQUALS, "="),
    "BracketLeft": (pygame.KSCAN_LEFTBRACKET, "["),
    "BracketRight": (pygame.KSCAN_RIGHTBRACKET, "]"),
    "Backslash": (pygame.KSCAN_BACKSLASH, "\\"),
    "Semicolon": (pygame.KSCAN_SEMICOLON, ";"),
    "Quote": (pygame.KSCAN_APOSTROPHE, "'"),
    "IntlBackslash": (pygame.KSCAN_NONUSBACKSLASH, "<"),
    "Comma": (pygame.KSCAN_COMMA, ","),
    "Period": (pygame.KSCAN_PERIOD, "."),
    "Slash": (pygame.KSCAN_SLASH, "/"),
}
_SAME_EVERYWHERE: dict[str, tuple[int, str]] = {
    **{f"Numpad{digit}": (getattr(pygame, f"KSCAN_KP_{digit}"), f"Num {digit}") for digit in digits},
    "NumpadAdd": (pygame.KSCAN_KP_PLUS, "Num +"),
    "NumpadSubtract": (pygame.KSCAN_KP_MINUS, "Num -"),
    "NumpadMultiply": (pygame.KSCAN_KP_MULTIPLY, "Num *"),
    "NumpadDivide": (pygame.KSCAN_KP_DIVIDE, "Num /"),
    "NumpadDecimal": (pygame.KSCAN_KP_PERIOD, "Num ."),
    "NumpadEnter": (pygame.KSCAN_KP_ENTER, "Enter"),
    "Enter": (pygame.KSCAN_RETURN, "Enter"),
    "Space": (pygame.KSCAN_SPACE, "Space"),
    "Tab": (pygame.KSCAN_TAB, "Tab"),
    "Backspace": (pygame.KSCAN_BACKSPACE, "Back"),
    "ShiftLeft": (pygame.KSCAN_LSHIFT, "Shift"),
    "ShiftRight": (pygame.KSCAN_RSHIFT, "Shift"),
    "ArrowUp": (pygame.KSCAN_UP, "Up"),
    "ArrowDown": (pygame.KSCAN_DOWN, "Down"),
    "ArrowLeft": (pygame.KSCAN_LEFT, "Left"),
    "ArrowRight": (pygame.KSCAN_RIGHT, "Right"),
}
CODE_OF_SCANCODE = {scancode: code for code, (scancode, _) in (_TYPING_KEYS | _SAME_EVERYWHERE).items()}

_END_OF_LATIN = 0x250
_END_OF_ALPHABETS = 0x2000


def _characters() -> dict[int, str]:
    """Scancode -> what it types. pygame's one way to ask is a tuple of scancodes indexed by character."""
    scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {int(scancode_of[number]): chr(number) for number in range(ord("!"), _END_OF_ALPHABETS)}


def key_labels(codes: dict[int, str]) -> dict[int, str]:
    """What is printed on each key, in the layout now in force. The display must have been started."""
    characters = _characters()

    def label(code: str) -> str:
        if code in _SAME_EVERYWHERE:
            return _SAME_EVERYWHERE[code][1]
        scancode, us_label = _TYPING_KEYS[code]
        character = characters.get(scancode)
        if character is None:  # a dead key, which types nothing by itself
            return "accent"
        if ord(character) >= _END_OF_LATIN:  # keyboards for other scripts print the US letters too
            return us_label
        return character.upper() if len(character.upper()) == 1 else character

    return {gpio: label(code) for gpio, code in codes.items()}
