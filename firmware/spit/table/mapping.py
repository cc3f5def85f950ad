"""Maps the table from the board's geometry, for the round that has been started."""

from spit.draw import inks, pictures
from spit.draw.canvas import Box
from spit.draw.cards import HiddenSlot, Shape, Slot
from spit.draw.geometry import section
from spit.draw.lettering import cut
from spit.play.opponents import STEPS_EACH
from spit.rules.cards import CENTRE, LEFT, NO_CARD, NOBODY, PILES, RIGHT
from spit.shell.context import Context
from spit.shell.prompts import fitted_mark
from spit.table.table_map import Places, Reader, TableMap
from spit.table.wording import words_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.draw.geometry import Place


def map_the_table(context: Context, learner: int) -> TableMap:
    """It shows the felt and the cards' empty places first. The learner is NOBODY, except in a lesson."""
    mapper = _Mapper(context, learner)
    mapper.lay_cards()
    context.canvas.clear()
    for stack, slot in enumerate(mapper.table_map.slots):
        if stack >= CENTRE or stack % PILES < context.round.table.piles[stack // PILES]:
            slot.show(NO_CARD)
    mapper.lay_the_rest()
    return mapper.table_map


class _Mapper:
    def __init__(self, context: Context, learner: int) -> None:
        self._context = context
        self._canvas = context.canvas
        self._boxes: dict[tuple[int, ...], Box] = {}
        self._spans: dict[bytes, bytes] = {}
        self.table_map = table_map = TableMap()
        table_map.computer = NOBODY
        for computer in context.round.computers.playing:
            table_map.computer = computer.seat
        self._table = section(self._arrangement(learner))
        self._seats = [seat for seat in (LEFT, RIGHT) if self._table["seats"][seat]]

    def lay_cards(self) -> None:
        card_art = self._context.card_art
        card_art.load(self._table["pictures"])
        shapes = [Shape(card_art, shape) for shape in self._table["shapes"]]
        self.table_map.slots = [
            Slot(shapes[card[2]], card[0], card[1], self._window) if card else HiddenSlot()
            for card in self._table["cards"]
        ]

    def lay_the_rest(self) -> None:
        self._lay_players()  # It needs large blocks of the heap, so it comes before all the small ones.
        self.table_map.badges = self._places(self._table["badges"])
        self.table_map.thickness = self._places(self._table["thickness"])
        self.table_map.decks = self._places(self._table["decks"])
        self.table_map.decks_lead_left = self._table["decks_lead_left"]
        self._lay_depths()
        self._lay_marks()
        self.table_map.readers = [self._reader(seat, lines) for seat, lines in self._table["lines"]]
        self._table.clear()  # It is large, and a stale word on the stack could keep it in the heap.

    def _arrangement(self, learner: int) -> str:
        context = self._context
        # Where a button stands for a centre pile, the two lie in line.
        in_line = context.controls.two_buttons or context.round.phases.piles_are_slapped()
        pair = "in_line" if in_line else "pair"
        three = context.round.table.centres == 3
        if learner != NOBODY:
            return f"{'three' if three else pair}_{learner}"
        if context.geometry.upright:
            if self.table_map.computer == LEFT:  # Such a match was begun on another glass.
                return "three_turned" if three else "pair_turned"
            facing = self.table_map.computer == NOBODY
        else:
            facing = "room to face" in context.board_parts and bool(context.saved.settings["seating"])
        if facing:
            return "facing_three" if three else "facing"
        return "three" if three else pair

    def _lay_depths(self) -> None:
        depths = [
            (seat * PILES + pile, place)
            for seat in self._seats
            for pile, place in enumerate(self._table["seats"][seat]["depths"])
        ]
        self.table_map.depth_piles = bytes([pile for pile, _ in depths])
        self.table_map.depths = self._places([place for _, place in depths])

    def _lay_marks(self) -> None:
        table_map = self.table_map
        marks = [
            (seat, key, fitted_mark(self._context, seat, key, room))
            for seat in self._people()
            for key, room in enumerate(self._table["seats"][seat]["marks"])
            if room
        ]
        table_map.mark_seats = bytes([seat for seat, _, _ in marks])
        table_map.mark_keys = bytes([key for _, key, _ in marks])
        table_map.marks = self._places([place for _, _, (place, _) in marks])
        table_map.mark_names = [name for _, _, (_, name) in marks]

    def _lay_players(self) -> None:
        table_map = self.table_map
        table_map.captions, table_map.moods = [], []
        table_map.face = self._places([])
        statuses = []
        for seat in self._seats:
            places = self._player_places(seat)
            statuses.append(places["status"])
            if place := places["name"]:
                name = cut(self._context.round.names[seat], max(place[2], place[3]))
                table_map.captions.append((place, name, inks.SEAT_INKS[seat]))
            if seat == table_map.computer:
                self._lay_face(places["face"])
        table_map.status_seats = bytes(self._seats)
        table_map.statuses = self._places(statuses)

    def _lay_face(self, place: "Place") -> None:
        table_map = self.table_map
        table_map.face = self._places([place])
        opponent = self._context.saved.match_settings["step"] // STEPS_EACH
        size = table_map.face.box(0).width
        table_map.moods = pictures.load(
            [pictures.face_of(opponent, size, mood) for mood in range(pictures.MOODS)]
        )

    def _reader(self, seat: int, places: "list[Place]") -> Reader:
        lines = self._places(places)
        computer = self.table_map.computer
        unnamed = computer != NOBODY and seat != 1 - computer and not self._player_places(computer)["name"]
        name = self._context.round.names[computer] if unnamed else ""
        return Reader(seat, lines, words_for(self._context, self._people(), seat, lines, name))

    def _people(self) -> list[int]:
        return [seat for seat in self._seats if seat != self.table_map.computer]

    def _player_places(self, seat: int) -> "dict[str, Place]":
        kind = "computer" if seat == self.table_map.computer else "person"
        places: dict[str, Place] = self._table["seats"][seat][kind]
        return places

    def _places(self, places: "list[Place]") -> Places:
        boxes, windows = [], []
        for x, y, width, height, turn in places:
            if (width, height, turn) not in self._boxes:
                self._boxes[width, height, turn] = Box(self._canvas, 0, 0, width, height, turn)
            boxes.append(self._boxes[width, height, turn])
            windows.append(self._window(x, y, width, height))
        return Places(boxes, windows)

    def _window(self, x: int, y: int, width: int, height: int) -> tuple[bytes, bytes]:
        """Many windows have the same columns or rows, and the heap is tight."""
        columns, rows = self._canvas.display.window(x, y, width, height)
        return self._spans.setdefault(columns, columns), self._spans.setdefault(rows, rows)
