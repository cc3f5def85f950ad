"""All that a screen is given."""

from spit.device.board import Board
from spit.device.buttons import Buttons
from spit.device.display import Display
from spit.device.piezo import Piezo
from spit.draw.canvas import Canvas
from spit.draw.cards import CardArt
from spit.draw.geometry import Geometry
from spit.play.round import Round
from spit.rules.cards import LEFT
from spit.shell.controls import Controls
from spit.state.saved import NOT_SAVED, SavedState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from spit.draw.geometry import Place
    from spit.draw.inks import Ink
    from spit.draw.painter import Painter

    class TouchLook(Protocol):
        """How a touch screen differs. web/touch_look.py has the only one."""

        rows_painter: Painter
        rows_end: int
        more_on_a_result: Place
        result_plates: list[Place]
        table_help: dict[int, tuple[str, ...]]
        cards: Any  # It stands in for table/piles.py's Cards, which is in a higher layer.
        held: list[int]

        def footer_places(self, has_back: bool, scrolls: bool) -> dict[str, Place]: ...
        def draw_footer(self, painter: Painter, has_back: bool, more: int) -> None: ...
        def draw_plate(self, place: Sequence[int], ink: Ink, text: str = "") -> None: ...
        def draw_row(
            self, place: tuple[int, int, int, int], ink: Ink, label: str, value: str, help: str
        ) -> None: ...


class Context:
    on_the_page = False

    def __init__(
        self,
        board: Board,
        display: Display,
        piezo: Piezo,
        saved: SavedState,
        buttons: Buttons,
        new_seed: "Callable[[], int]",
    ) -> None:
        self.canvas = Canvas(display)
        self.card_art = CardArt(self.canvas)
        self.controls = Controls(board.buttons)
        self.simulated = board.simulated
        self.press_waiting = buttons.waiting  # A release counts too.
        self.saved = saved
        self.round = Round(saved.match.table)
        self.new_seed = new_seed
        self.now_ms = 0  # since the screen was shown
        self.battery_low = False
        self._piezo = piezo
        self.fit(board, Geometry(display.width))

    def fit(self, board: Board, geometry: Geometry, touch: "TouchLook | None" = None) -> None:
        """The page calls it again when its glass changes. Only a touch screen has a `touch`."""
        self.geometry = geometry
        self.touch = touch
        self.key_labels = board.key_labels
        self.seat_names = ("Sun", "Moon") if geometry.upright else ("Left", "Right")
        # A setting may need one of these.
        self.board_parts = (
            "" if self.controls.two_buttons else "pile buttons",
            "" if board.piezo is None else "piezo",
            "" if board.backlight is None else "backlight",
            "room to face" if geometry.can_face and not self.controls.one_player else "",
        )

    def notice(self) -> str:
        """Returns what there is to say about the save. A browser or a laptop has its own ways to fail."""
        notice = self.saved.notice
        return "Can't save your progress" if notice == NOT_SAVED and self.simulated else notice

    def lone_seat(self, picker: int) -> int:
        """Returns where somebody plays alone. An upright glass is read from its bottom."""
        return LEFT if self.geometry.upright or self.touch or self.controls.one_player else picker

    def sound(self, tune: tuple[int, ...], even_if_muted: bool = False) -> None:
        if even_if_muted or self.saved.settings["sound"]:
            self._piezo.play(tune)
