"""What it costs to give a match up. Against the computer that is a loss, or the ladder could only go up."""

from spit.play.round import Round
from spit.rules.cards import NOBODY
from spit.state import choices
from spit.state.profiles import seated
from spit.state.saved import SavedState


def is_a_loss(saved: SavedState, round: Round) -> bool:
    """It is none for somebody who is ahead, or before the first spit."""
    computer = choices.computer_seat(saved.match_settings)
    if computer == NOBODY or not saved.in_progress:
        return False
    match, person = saved.match, 1 - computer
    if choices.chosen_game(saved.match_settings).on_points:
        lead = match.points[person] - match.points[computer]
    else:
        lead = match.held(computer) - match.held(person)
    if not saved.in_a_round:  # After a power cut, nobody knows how the round stood.
        return lead <= 0
    if not (match.rounds_played or round.table.opened()):
        return False
    sizes = round.table.layout_size
    return lead < 0 or sizes[person] > sizes[computer] or (lead == 0 and sizes[person] == sizes[computer])


def count_the_loss(saved: SavedState) -> None:
    step = saved.match_settings["step"]
    profile = seated(saved, saved.match_settings, NOBODY)
    profile.step = min(profile.step, max(step - 1, 0))
    profile.statistics["step_losses"][step] += 1
    profile.statistics["streak"][0] = 0
    profile.store()
