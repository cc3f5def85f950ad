"""What a button means: a pile (0 to 4), or one of these. A two-button board's file calls ACTION `play`."""

ACTION = 5
NEXT = 6


def is_in(members: int, member: int) -> bool:
    """A small set, such as of keys or of buttons, is an integer with one bit for each."""
    return members >> member & 1 == 1
