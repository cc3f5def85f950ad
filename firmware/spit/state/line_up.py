"""Sets a round up as the settings have it: who sits where, and under which refereeing."""

from spit.play.computer import LEVELS, Computer
from spit.play.round import Round
from spit.play.seats import Seat
from spit.rules.cards import LEFT, NOBODY, RIGHT, SEAT_NAMES
from spit.state import settings
from spit.state.memory import Memory


def line_up(round: Round, memory: Memory, persons_seat: type[Seat]) -> None:
    """The rules and the opponent are the match's. Lock-outs and handicaps follow the settings at once."""
    referee = round.referee
    chosen = memory.match_settings
    referee.use_plain_rules()
    referee.slap_rule = bool(chosen["slap"])
    referee.one_hand = bool(chosen["one_hand"])
    for seat in (LEFT, RIGHT):
        side = SEAT_NAMES[seat]
        referee.lockouts.enabled[seat] = bool(memory.settings["lock_out_" + side])
        referee.lockouts.handicap_ms[seat] = settings.HANDICAPS_MS[memory.settings["handicap_" + side]]
    kinds = [persons_seat] * 2
    seat = settings.computer_seat(chosen)
    names = [b"Left", b"Right"]
    if seat != NOBODY:
        names[seat], names[1 - seat] = b"CPU", b"You"
        kinds[seat] = Seat
        referee.computers = (Computer(referee.table, seat, *LEVELS[chosen["level"]]),)
    round.names = tuple(names)  # type: ignore[attr-defined]
    round.start(kinds, memory.match.generator)
