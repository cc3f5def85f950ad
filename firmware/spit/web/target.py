"""A part of the glass that answers to a finger or the mouse."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

FINGER = 48  # pixels, each way

# The kinds of target. web/fingers.py has the rules.
CARD = 0  # It answers every touch, because it is a race.
READY = 1  # It answers beside other fingers, because two people press at once.
CHOICE = 2  # Another finger's landing cancels it.


def _nothing(*_: object) -> None:
    pass


class Target:
    def __init__(
        self,
        name: str,
        place: "Sequence[int]",
        kind: int = CHOICE,
        landed: "Callable[[int, int], None]" = _nothing,
        left: "Callable[[], None]" = _nothing,
        tapped: "Callable[[int, int], None]" = _nothing,
    ) -> None:
        """`left` follows every `landed`. `tapped` comes after it, unless the touch became something else.

        `landed` and `tapped` are given the x and y of the touch.
        """
        self.name = name
        self.x, self.y, self.width, self.height = place[:4]
        self.kind = kind
        self.landed = landed
        self.left = left
        self.tapped = tapped

    def covers(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height
