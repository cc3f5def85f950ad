"""Which key of a keyboard stands for which button, in the window and in the browser.

A key goes by its position, under the name that the web's `KeyboardEvent.code` gives it: "KeyQ" is the top
row's first letter, whatever is printed on it.
"""

from spit_tools.boards.model import Board

Layout = tuple[tuple[str, ...], tuple[str, ...]]  # the left seat's keys, then the right's

DEFAULT_LAYOUT = "standard"

# By the kind of seat, then by name. A pad's keys are its piles then ACTION; two buttons are NEXT then PLAY.
LAYOUTS: dict[str, dict[str, Layout]] = {
    "pad": {
        "standard": (
            ("KeyQ", "KeyW", "KeyE", "KeyR", "KeyT", "KeyC"),
            ("KeyY", "KeyU", "KeyI", "KeyO", "KeyP", "KeyM"),
        ),
        "apart": (
            ("KeyQ", "KeyW", "KeyE", "KeyR", "KeyT", "KeyC"),
            ("KeyI", "KeyO", "KeyP", "BracketLeft", "BracketRight", "Period"),
        ),
    },
    "two buttons": {
        "standard": (("KeyQ", "KeyA"), ("KeyP", "KeyL")),
        "apart": (("KeyQ", "KeyA"), ("BracketRight", "Quote")),
    },
}

# What a key does away from the table, unless the layout has given it to a button.
MENU_KEYS = {
    "Enter": "pick",
    "NumpadEnter": "pick",
    "Space": "pick",
    "ArrowRight": "pick",
    "ArrowUp": "up",
    "ArrowDown": "down",
    "ArrowLeft": "back",
    "Backspace": "back",
}

# What the game calls a key whose sign would be read as punctuation, as in "Hold . for 2 seconds".
SIGN_NAMES = {
    ".": "Dot",
    ",": "Comma",
    ":": "Colon",
    ";": "Semi",
    "'": "Quote",
    "`": "Grave",
    "-": "Dash",
    "/": "Slash",
    "!": "Exclam",
}


def seat_buttons(board: Board) -> list[tuple[str, tuple[int, ...]]]:
    """Each seat's kind and GPIOs, in a layout's order. Of several NEXT or PLAY buttons, the first."""
    return [
        ("two buttons", (seat.next[0], seat.play[0]))
        if seat.action is None
        else ("pad", (*seat.piles, seat.action))
        for seat in board.seats
    ]


def key_codes(board: Board, layout: str = DEFAULT_LAYOUT) -> dict[int, str]:
    """GPIO -> key."""
    codes: dict[int, str] = {}
    for seat, (kind, gpios) in enumerate(seat_buttons(board)):
        codes |= dict(zip(gpios, LAYOUTS[kind][layout][seat], strict=True))
    return codes
