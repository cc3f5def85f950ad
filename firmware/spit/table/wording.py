"""The table's messages, with the buttons named and the lines broken before the round starts.

A message is sentences. Where the lines can't hold them all the first is left out, so the last stands alone.
"""

from spit.draw import art, lettering
from spit.play import seats
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.match import Match
from spit.shell.context import Context
from spit.shell.prompts import with_names, wrapped
from spit.table.table_map import AT_REST, BARELY_LATE, DEAD_HEAT, LATE, SCORE, Places

_WIDEST_MARGIN = "888:ms"  # It is one word, so that it stays on one line.

_HELP_WITH_PILE_BUTTONS = {
    seats.USUAL_HELP: ("One up or down", "Hold {action}: pause"),
    seats.SLAP_HELP: ("{action}: slap!",),
    seats.TIE_HELP: ("{action}: discard", "{middle}: call a tie"),
    seats.DISCARD_HELP: ("No card fits?", "{action}: discard"),
    seats.FAR_HELP: ("Add a card: far pile",),
}
_HELP_WITH_TWO_BUTTONS = {
    seats.SLAP_HELP: ("Slap a button!",),
    seats.TIE_HELP: ("Press both: discard", "Hold {action}: tie"),
    seats.DISCARD_HELP: ("No card fits?", "Press both: discard"),
    seats.DISCARD_CHOSEN_HELP: ("And the other: discard",),
}
_LOST_RACES = {
    LATE: ("Too slow by " + _WIDEST_MARGIN,),
    BARELY_LATE: ("Too slow by " + _WIDEST_MARGIN,),
    DEAD_HEAT: ("Dead heat!", "A coin decided"),
}


def words_for(
    context: Context, people: list[int], reader: int, lines: Places, computers_name: str
) -> list[dict[int, list[str]]]:
    """Returns a Reader's words. The name is "" unless the lines have to show it."""
    width = lines.box(0).width

    known: list[list[str]] = []

    def shared(message: list[str]) -> list[str]:
        """Many are the same for both seats, and the heap is tight."""
        message = [lettering.cut(line, width) for line in message]  # One word may be wider than a line.
        if message not in known:
            known.append(message)
        return known[known.index(message)]

    def fitted(sentences: tuple[str, ...], seat: int = NOBODY) -> list[str]:
        for labelled in (True, False):  # A label that is too long for the glass gives way to the mark.
            for first in range(len(sentences)):
                named = [with_names(context, sentence, seat, labelled) for sentence in sentences[first:]]
                broken = [line for sentence in named for line in wrapped(sentence, width)]
                if len(broken) <= lines.count:
                    return shared([""] * (lines.count - len(broken)) + broken)
        return shared(broken[: lines.count])

    words: list[dict[int, list[str]]] = [{}, {}, {}]
    helped = [seat for seat in people if reader in (seat, NOBODY)]
    for seat in helped + [NOBODY] * (len(helped) == 2):
        topics = _help(context, helped[0] if seat == NOBODY else seat, lines)
        words[seat] = {topic: fitted(text, seat) for topic, text in topics.items()}
        if context.round.phases.piles_are_slapped():
            words[seat][seats.SLAP_HELP] = fitted(_slapping_a_pile(context), seat)
    # Where two with different schemes share the lines, only the buttons of Higher or lower are explained.
    with_one_press = [seat for seat in helped if context.round.seats[seat].one_press]
    if len(helped) == 2 and len(with_one_press) == 1:
        words[NOBODY][seats.USUAL_HELP] = words[1 - with_one_press[0]][seats.USUAL_HELP]
    for topic, text in _LOST_RACES.items():
        margin = "<1 ms" if topic == BARELY_LATE else ""
        words[NOBODY][topic] = [line.replace(_WIDEST_MARGIN, margin) for line in fitted(text)]
    words[NOBODY][SCORE] = fitted((_score(context.saved.match),))
    at_rest = art.LOW_BATTERY + " Battery low" if context.battery_low else computers_name
    words[NOBODY][AT_REST] = [""] * (lines.count - 1) + [lettering.cut(at_rest, width)]
    return words


def _help(context: Context, seat: int, lines: Places) -> dict[int, tuple[str, ...]]:
    if context.touch:
        return context.touch.table_help
    if not context.controls.two_buttons:
        return _HELP_WITH_PILE_BUTTONS
    topics = dict(_HELP_WITH_TWO_BUTTONS)
    if context.round.seats[seat].one_press:
        topics[seats.USUAL_HELP] = ("Pick a big card", "Hold {next}: pause")
    elif lines.count > 1:
        topics[seats.USUAL_HELP] = ("{next}: higher", "{action}: lower")
    else:
        topics[seats.USUAL_HELP] = ("{next} higher, {action} lower",)
    return topics


def _slapping_a_pile(context: Context) -> tuple[str, ...]:
    if context.touch:
        return ("Slap the thin pile,", "on your side!")
    if context.controls.two_buttons:
        return ("{next} or {action}:", "Slap the thin pile!")
    return ("Slap the thin pile!", "Slap: {first} or {action}")


def _score(match: Match) -> str:
    if match.table.game.on_points:
        return f"{match.points[LEFT]} - {match.points[RIGHT]}, first to {match.length}"
    limit = f" of {match.length}" if match.rounds_played < match.length else ""
    return f"Round {match.rounds_played + 1}{limit}"
