"""All that a screen is given."""

from spit.device.board import Board
from spit.device.buttons import Buttons
from spit.device.display import Display
from spit.device.piezo import Piezo
from spit.draw.cards import CardArt
from spit.draw.page import Page
from spit.shell.controls import Controls
from spit.state.memory import Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.round import Round


class Context:
    round: "Round"  # loaded just after the first picture

    def __init__(
        self, board: Board, display: Display, piezo: Piezo, memory: Memory, buttons: Buttons
    ) -> None:
        self.page = Page(display)
        self.card_art = CardArt(self.page.canvas)
        self.controls = Controls(board.buttons)
        self.key_labels = board.key_labels
        self.press_waiting = buttons.waiting  # or a release
        self.memory = memory
        self.now_ms = 0  # since the screen was shown
        self.battery_low = False
        # What settings may need.
        self.board_parts = (
            "two buttons" if self.controls.two_buttons else "pile buttons",
            "" if board.piezo is None else "piezo",
            "" if board.backlight is None else "backlight",
        )
        self._piezo = piezo

    def sound(self, tune: tuple[int, ...], even_if_muted: bool = False) -> None:
        if even_if_muted or self.memory.settings["sound"]:
            self._piezo.play(tune)
