"""The title screen."""

from spit.draw import art
from spit.draw.cards import CARD_WIDTH, Slot
from spit.rules.cards import card_of
from spit.ui import settings
from spit.ui.choices import choice_text
from spit.ui.ready import ReadyScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.ui.app import App

_RUN = (card_of(6, 0), card_of(7, 2), card_of(8, 3), card_of(9, 1), card_of(10, 0))
_RUN_Y = (80, 75, 73, 75, 80)
_HOUSE_RULES = (("no wrap", settings.NOWRAP), ("stack", settings.STACK), ("slap", settings.SLAP))


class TitleScreen(ReadyScreen):
    def __init__(self, app: "App") -> None:
        memory = app.memory
        self._chosen = memory.match_settings if memory.in_progress else memory.settings
        super().__init__(app, self._chosen)

    def draw(self) -> None:
        app = self.app
        page = app.page
        memory = app.memory
        page.clear()
        page.line(12, "SPIT!", art.ACCENT, art.logo())
        for index, card in enumerate(_RUN):
            x = (page.width - CARD_WIDTH) // 2 + (index - 2) * (CARD_WIDTH + 4)
            Slot(app.card_art, x, _RUN_Y[index]).show(card)
        game = choice_text(self._chosen, settings.GAME)
        if memory.in_progress:
            page.line(136, f"Resume {game}, round {memory.match.rounds_played + 1}")
        else:
            page.line(136, ", ".join([game] + [name for name, rule in _HOUSE_RULES if self._chosen[rule]]))
        offer = memory.settings[settings.LESSON_OFFERED]
        if memory.notice:
            page.plate(4, 155, page.width - 8, 21, art.ALARM, memory.notice)
        elif offer:
            page.line(157, "New to Spit? Learn in a minute", art.ACCENT)
        self.draw_ready_plates()
        first_item = "New match, " if memory.in_progress else "learn, " if offer else ""
        page.footer(f"{self.other_key_name()}: {first_item}menu")

    def go(self) -> None:
        if self.app.memory.in_progress:
            self.app.play_round()
        else:
            self.app.new_match()

    def other_key(self, seat: int) -> None:
        self.app.open_menu()
