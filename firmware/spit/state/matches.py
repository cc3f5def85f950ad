"""Starting a match, carrying on with it, and giving it up."""

from spit.play.opponents import STEPS_EACH
from spit.play.round import Round
from spit.rules.cards import NOBODY
from spit.state import choices
from spit.state.profiles import UNTIMED, seated
from spit.state.saved import SavedState

TYPE_CHECKING = False
if TYPE_CHECKING:
    pass


def begin(saved: SavedState, seed: int, persons_seat: int, step: int | None = None) -> None:
    """Start a match with the settings as they are now. One that was interrupted waits on the shelf."""
    saved.put("shelved", saved.interrupted())
    saved.start_match(seed, next_settings(saved, persons_seat, step))
    saved.save()


def carry_on(saved: SavedState) -> None:
    """Go on with the interrupted match, from the start of its round."""
    if not saved.in_progress:
        saved.resume_match(saved.get("shelved"))
        saved.put("shelved", None)


def give_up(saved: SavedState, round: Round) -> None:
    """It ends the match that is in progress, or else the one on the shelf."""
    if is_a_loss(saved, round):
        _count_the_loss(saved)
    if not saved.in_progress:
        saved.put("shelved", None)
    saved.in_progress = saved.in_a_round = False
    saved.save()


def next_settings(saved: SavedState, persons_seat: int, step: int | None) -> dict[str, int]:
    """With a person's seat the match is against the computer, by default on their earned step."""
    chosen = choices.with_a_person_at(saved.settings, persons_seat)
    if persons_seat == NOBODY:
        return chosen
    profile = seated(saved, chosen, NOBODY)
    chosen["step"] = profile.step if step is None else step
    if chosen["step"] < STEPS_EACH:
        chosen["gentle"] = profile.gentle
        game = choices.chosen_game(chosen)
        if profile.short_matches and choices.match_length(chosen).minutes > 1:
            chosen[choices.length_key(chosen)] = game.short_length
    return chosen


def is_a_loss(saved: SavedState, round: Round) -> bool:
    """Giving up against the computer is one, or the ladder could only go up.

    It is none against a chosen opponent, for somebody who is ahead, or before the first spit.
    """
    computer = choices.computer_seat(saved.match_settings)
    if computer == NOBODY or not saved.in_progress:
        return False
    if saved.match_settings["step"] != seated(saved, saved.match_settings, NOBODY).step:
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


def _count_the_loss(saved: SavedState) -> None:
    step = saved.match_settings["step"]
    profile = seated(saved, saved.match_settings, NOBODY)
    profile.step = max(step - 1, 0)
    profile.reactions_ms.append(UNTIMED)
    profile.statistics["step_losses"][step] += 1
    profile.statistics["streak"][0] = 0
    profile.store()
