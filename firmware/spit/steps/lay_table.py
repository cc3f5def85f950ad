"""Lays out the table for the round that has been started, and leads to that table's screen."""

from spit.device.files import give_the_block_back
from spit.rules.cards import CENTRE, NO_CARD, NOBODY, PILES
from spit.shell.context import Context
from spit.table.laying_out import LayingOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.lesson_step import Lesson


def run(context: Context, lesson: "Lesson | None" = None) -> tuple[str, tuple[object, ...]]:
    """It shows the felt and the cards' empty places, so that the players see those while the rest loads."""
    laying_out = LayingOut(context, lesson.seat if lesson else NOBODY)
    layout = laying_out.layout
    laying_out.lay_cards()
    context.canvas.clear()
    for stack, slot in enumerate(layout.slots):
        if stack >= CENTRE or stack % PILES < context.round.table.piles[stack // PILES]:
            slot.show(NO_CARD)
    laying_out.lay_the_rest()
    give_the_block_back()
    return ("word_lesson", (layout, lesson)) if lesson else ("round", (layout,))
