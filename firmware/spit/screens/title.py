"""The title screen."""

from spit.draw import art
from spit.draw.cards import CARD_WIDTH, Slot
from spit.rules.cards import NOBODY, card_of
from spit.shell.context import Context
from spit.shell.ready import ReadyScreen
from spit.state import settings

_RUN = (card_of(6, 0), card_of(7, 2), card_of(8, 3), card_of(9, 1), card_of(10, 0))
_RUN_Y = (80, 75, 73, 75, 80)
_HOUSE_RULES = (("no wrap", "nowrap"), ("stack", "stack"), ("slap", "slap"))


class TitleScreen(ReadyScreen):
    def __init__(self, context: Context, ready_seat: int = NOBODY) -> None:
        memory = context.memory
        self._chosen = memory.match_settings if memory.in_progress else memory.settings
        super().__init__(context, self._chosen)
        if ready_seat not in (NOBODY, self.computer):
            self._ready[ready_seat] = True

    def draw(self) -> None:
        context = self.context
        page = context.page
        memory = context.memory
        page.clear()
        page.line(12, "SPIT!", art.ACCENT, art.logo())
        for index, card in enumerate(_RUN):
            x = (page.width - CARD_WIDTH) // 2 + (index - 2) * (CARD_WIDTH + 4)
            Slot(context.card_art, x, _RUN_Y[index]).show(card)
        game = settings.choice_text(self._chosen, "game")
        if memory.in_progress:
            page.line(136, f"Resume {game}, round {memory.match.rounds_played + 1}")
        else:
            page.line(136, ", ".join([game] + [name for name, rule in _HOUSE_RULES if self._chosen[rule]]))
        offer = memory.settings["lesson_offered"]
        if memory.notice:
            page.plate(4, 155, page.width - 8, 21, art.ALARM, memory.notice)
        elif offer:
            page.line(157, "New to Spit? Learn in a minute", art.ACCENT)
        self.draw_ready_plates()
        first_item = "New match, " if memory.in_progress else "learn, " if offer else ""
        page.footer(f"{self.other_key_name()}: {first_item}menu")

    def start(self) -> None:
        if self.context.memory.in_progress:
            self.go("deal")
        else:
            self.go("new match", (self._chosen,))

    def other_key(self, seat: int) -> None:
        self.go("menu")
