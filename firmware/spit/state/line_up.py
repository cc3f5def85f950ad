"""Deals a round and sets it up as the settings have it: who sits where, and under which refereeing."""

from spit.play.round import Round
from spit.play.seats import Seat
from spit.rules.cards import LEFT, NOBODY, RIGHT, SEAT_NAMES
from spit.state import settings
from spit.state.memory import Memory


def line_up(round: Round, memory: Memory, persons_seat: type[Seat]) -> None:
    """The rules and the opponent are the match's. Lock-outs and handicaps follow the settings at once."""
    referee = round.referee
    chosen = memory.match_settings
    computer = settings.computer_seat(chosen)
    if chosen["even_up"] and computer == NOBODY:
        from spit.play.even_up import piles

        memory.match.deal(*piles(chosen["evening"] - settings.EVEN, memory.match))
    else:
        memory.match.deal()
    referee.use_plain_rules()
    referee.slap_rule = bool(chosen["slap"])
    referee.one_hand = bool(chosen["one_hand"])
    for seat in (LEFT, RIGHT):
        side = SEAT_NAMES[seat]
        referee.lockouts.enabled[seat] = bool(memory.settings["lock_out_" + side])
        referee.lockouts.handicap_ms[seat] = settings.HANDICAPS_MS[memory.settings["handicap_" + side]]
    kinds = [persons_seat] * 2
    names = [b"Left", b"Right"]
    if computer != NOBODY:
        from spit.play.ladder import OPPONENTS, computer_for, opponent_of

        names[computer] = OPPONENTS[opponent_of(chosen["step"])][0].encode()
        names[1 - computer] = b"You"
        kinds[computer] = Seat
        referee.computers = (computer_for(referee.table, computer, chosen["step"]),)
        # A wait that was set for a person in that seat would make the steps easier than they say.
        referee.lockouts.enabled[computer] = True
        referee.lockouts.handicap_ms[computer] = 0
    round.names = (names[LEFT], names[RIGHT])
    round.start(kinds, memory.match.generator)
