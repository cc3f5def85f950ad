"""What lies where on the table in one round. table/mapping.py makes it from the board's geometry."""

from micropython import const

from spit.draw.canvas import Box
from spit.draw.cards import Slot
from spit.draw.inks import Ink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from spit.draw.geometry import Place

# What the lines can be about, beside the topics of help in play/seats.py.
LATE = const(8)  # Its last line goes on with the margin.
BARELY_LATE = const(9)
DEAD_HEAT = const(10)
SCORE = const(11)
AT_REST = const(12)


class Places:
    """Boxes that share all but their window with others of their size, because the heap is tight."""

    def __init__(self, boxes: list[Box], windows: list[tuple[bytes, bytes]]) -> None:
        self.count = len(boxes)
        self._boxes = boxes
        self._windows = windows

    def box(self, index: int) -> Box:
        box = self._boxes[index]
        box.window = self._windows[index]
        return box


class Reader:
    """Somebody's lines of messages. The seat is NOBODY if both players read the same ones."""

    def __init__(self, seat: int, lines: Places, words: list[dict[int, list[str]]]) -> None:
        self.seat = seat
        self.lines = lines
        self.words = words  # by the seat that they are for, or NOBODY for both, then by topic and line


class TableMap:
    slots: list[Slot]  # by stack
    badges: Places  # by centre pile * 2 + seat
    thickness: Places  # by centre pile. These two are empty where the glass has no room.
    decks: Places  # by seat
    decks_lead_left: list[bool]  # whether the centre lies to the left of each, as it is read
    depths: Places
    depth_piles: bytes  # which pile each of those is beside
    marks: Places
    mark_seats: bytes  # These three go with the marks.
    mark_keys: bytes
    mark_names: list[str]
    statuses: Places
    status_seats: bytes
    captions: "list[tuple[Place, str, Ink]]"  # They stay all round: the names, or a lesson's words.
    computer: int  # its seat, or NOBODY
    face: Places  # It has none without a computer.
    moods: "list[tuple[array[int], bytes]]"  # the palette and the runs of each of the face's pictures
    readers: list[Reader]
