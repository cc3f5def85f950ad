"""Works the table's layout out, and fits its words to it.

Each seat has, from its edge inward, tabs, cards, and a gutter for trails. The centre piles lie one above the
other, each a little toward the seat whose near pile it is, with the seats' plates between or above them.
"""

from micropython import const

from spit.draw.canvas import Box
from spit.draw.cards import BOTH_ENDS, CARD_HEIGHT, CARD_WIDTH, CardArt, Slot
from spit.draw.kernels import TO_LEFT, TO_RIGHT, UPRIGHT
from spit.draw.lettering import drawable, width_of
from spit.play.keys import NEXT
from spit.rules.cards import LEFT, PILES, RIGHT
from spit.shell.context import Context
from spit.table.layout import FRAME, PILE_YS, Layout, Places
from spit.table.wording import Wording

_PILE_PITCH = const(48)
_WING = const(17)  # beside a centre card, with its share of the frame
_GUTTER_Y = const(42)
_PLATE_HEIGHT = const(46)
_COUNT_WIDTH = const(24)


def lay_out(context: Context) -> Layout:
    """Returns the layout for the round that has just been started."""
    round = context.round
    one_press = any(seat.one_press for seat in round.seats)
    layout = _place(context.card_art, round.table.centres, bool(context.saved.settings["seating"]), one_press)
    wording = Wording(context, layout)
    layout.tab_labels = [
        {key: wording.tab_label(seat, key) for key in range(NEXT + 1) if wording.label(seat, key)}
        for seat in (LEFT, RIGHT)
    ]
    layout.help_lines = wording.for_each_seat(round.seats[LEFT].help_lines or round.seats[RIGHT].help_lines)
    layout.names = [
        drawable(name) if width_of(name) <= layout.plates[0].width else "" for name in round.names
    ]
    return layout


def _place(card_art: CardArt, centres: int, face_to_face: bool, one_press: bool) -> Layout:
    layout = Layout()
    layout.one_press = one_press
    canvas = card_art.canvas
    width = canvas.display.width
    middle = width // 2
    tab, gap, thick = (22, 3, 6) if width >= 320 else (12, 1, 4)
    gutter_x = tab + 2 * gap + CARD_WIDTH
    layout.thickness = thick
    inner = width - 2 * (gutter_x + thick + gap - 1)  # between the gutters
    turns = (TO_LEFT, TO_RIGHT) if face_to_face else (UPRIGHT, UPRIGHT)

    def sided(seat: int, x: int, size: int) -> int:
        return x if seat == LEFT else width - x - size

    halves: dict[bytes, bytes] = {}

    def shared(window: tuple[bytes, bytes]) -> tuple[bytes, bytes]:
        """Many windows have the same columns or rows, and the heap is tight."""
        return halves.setdefault(window[0], window[0]), halves.setdefault(window[1], window[1])

    def places(across: int, down: int, corners: list[tuple[int, int]]) -> Places:
        windows = [shared(canvas.display.window(x, y, across, down)) for x, y in corners]
        return Places(Box(canvas, 0, 0, across, down), windows)

    seats = (LEFT, RIGHT)
    piles = [(seat, 2 + _PILE_PITCH * pile) for seat in seats for pile in range(PILES)]
    layout.slots = [Slot(card_art, sided(seat, tab + gap, CARD_WIDTH), y, turns[seat]) for seat, y in piles]
    layout.tabs = places(tab, CARD_HEIGHT, [(sided(seat, 0, tab), y) for seat, y in piles])
    gutter_height = PILE_YS[-1] + thick
    layout.gutters = places(
        thick, gutter_height, [(sided(seat, gutter_x, thick), _GUTTER_Y) for seat in seats]
    )

    turn = BOTH_ENDS if face_to_face else UPRIGHT
    card = card_art.shape(turn).body
    shift = min(24, (inner - card.width) // 2 - _WING - 1) if not one_press else 0
    layout.lanes = []
    layout.lane_ys = (28, 124) if centres == 2 else (28, 78, 128)
    wings, rails = [], []
    for index, lane_y in enumerate(layout.lane_ys):
        x = middle - card.width // 2 + shift * (2 * index - centres + 1) // (centres - 1)
        y = _GUTTER_Y + lane_y + 2 - card.height // 2
        layout.slots.append(Slot(card_art, x, y, turn, framed=True))
        wings += [(x - _WING, y - FRAME), (x + card.width, y - FRAME)]
        rails += [(x, y - FRAME), (x, y + card.height)]
        for seat, end in ((LEFT, x), (RIGHT, width - x - card.width)):
            length = end - _WING - gutter_x - thick
            layout.lanes.append(
                Box(canvas, sided(seat, gutter_x + thick, length), _GUTTER_Y + lane_y, length, thick)
            )
    for slot in layout.slots:
        slot.window, slot.face_window = shared(slot.window), shared(slot.face_window)
    layout.wings = places(_WING, card.height + 2 * FRAME, wings)
    layout.rails = places(card.width, FRAME, rails)

    y = 97 if centres == 2 else 0
    plate = min(58, (inner - _COUNT_WIDTH) // 2 - 1)
    x = middle - _COUNT_WIDTH // 2 - plate - (3 if plate == 58 else 0)
    layout.plates = [
        Box(canvas, sided(seat, x, plate), y, plate, _PLATE_HEIGHT, turns[seat]) for seat in seats
    ]
    layout.count = Box(canvas, middle - _COUNT_WIDTH // 2, y + 11, _COUNT_WIDTH, 24)
    line = min(width - 2 * gutter_x, 166)
    layout.lines = places(line, 16, [(middle - line // 2, y) for y in (204, 220, 5, 25)])
    return layout
