"""Where everything lies on the table, for one panel and seating."""

from micropython import const

from spit.draw.canvas import Box, Canvas
from spit.draw.cards import CARD_HEIGHT, CARD_WIDTH, CardArt, Slot
from spit.draw.kernels import TO_LEFT, TO_RIGHT, UPRIGHT
from spit.rules.cards import LEFT, PILES, RIGHT

HEADER_Y = 3
SHARE_Y = 80
_PILE_PITCH = const(48)


class TableLayout:
    def __init__(self, card_art: CardArt, canvas: Canvas, centres: int, face_to_face: bool) -> None:
        width = canvas.display.width
        wide = width >= 320
        middle = width // 2
        tab_width, gap = (22, 3) if wide else (12, 1)
        self.left = tab_width + gap + CARD_WIDTH + (8 if wide else 1)  # of the part between the layouts
        self.width = width - 2 * self.left
        turns = (TO_LEFT, TO_RIGHT) if face_to_face else (UPRIGHT, UPRIGHT)

        def mirrored(seat: int, x: int, size: int) -> int:
            return x if seat == LEFT else width - x - size

        self.slots: list[Slot] = []  # by stack
        self.tabs: list[Box] = []
        self.plates: list[Box] = []
        plate_width, plate_height = (46, 56) if face_to_face else (58, 46)
        for seat in (LEFT, RIGHT):
            for y in range(2, 2 + PILES * _PILE_PITCH, _PILE_PITCH):
                self.slots.append(Slot(card_art, mirrored(seat, tab_width + gap, CARD_WIDTH), y, turns[seat]))
                self.tabs.append(Box(canvas, mirrored(seat, 0, tab_width), y, tab_width, CARD_HEIGHT))
            x = mirrored(seat, self.left + (0 if wide else 4), plate_width)
            self.plates.append(Box(canvas, x, 49 - plate_height // 2, plate_width, plate_height, turns[seat]))

        pitch = CARD_WIDTH + (12 if wide else 6) if centres == 2 else CARD_WIDTH + (6 if wide else 1)
        first_x = middle - (pitch * (centres - 1) + CARD_WIDTH) // 2
        # Three piles on narrow glass would run into the layouts, so they drop half a row.
        cards_y, counts_y = (121, 101) if centres == 3 and not wide else (98, 149)
        self.slots += [Slot(card_art, first_x + pitch * index, cards_y) for index in range(centres)]
        self.reserves = [
            Box(canvas, first_x + pitch * seat, counts_y, CARD_WIDTH, 16) for seat in (LEFT, RIGHT)
        ]
        self.draw_pile = Box(canvas, middle - CARD_WIDTH // 2, counts_y, CARD_WIDTH, 16)
        self.call = Box(canvas, middle - 42, 171, 84, 26)
        note_width = min(self.width, 140)
        self.notes = [Box(canvas, middle - note_width // 2, y, note_width, 16) for y in (203, 221)]
