"""Starting a match, carrying on with it, and giving it up.

A match that is interrupted waits for its own people. Each player may have one against the computer, and each
pair one between them.
"""

from spit.play.opponents import STEPS_EACH
from spit.play.round import Round
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.state import choices
from spit.state.mashing import masher
from spit.state.profiles import UNTIMED, seated
from spit.state.saved import SavedState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.state.saved import Json


WAITING = "waiting-"  # An entry's name goes on with the slots of the match's people.


def begin(saved: SavedState, seed: int, persons_seat: int, step: int | None = None) -> None:
    """Start a match with the settings as they are now."""
    put_aside(saved)
    saved.start_match(seed, next_settings(saved, persons_seat, step))
    saved.save()


def waiting(saved: SavedState, persons_seat: int) -> "Json":
    """Returns the match of whoever plays alone, or for NOBODY that of the two who are seated, or else None.

    It is turned round if they have changed ends.
    """
    chosen = _as_seated(saved, persons_seat)
    name = entry_of_match(chosen)
    is_the_latest = saved.in_progress and entry_of_match(saved.match_settings) == name
    match = saved.interrupted() if is_the_latest else saved.get(name)
    key = "computer" if chosen["computer"] else "player_left"
    if match and match["settings"][key] != chosen[key]:
        ends = {key: chosen[key] for key in ("computer", "player_left", "player_right")}
        match["settings"] = dict(match["settings"], **ends)
        match["points"].reverse()
        match["owner"] = [1 - seat for seat in match["owner"]]
    return match


def carry_on(saved: SavedState, persons_seat: int) -> None:
    """Go on with their waiting match, from the start of its round."""
    match = waiting(saved, persons_seat)
    drop(saved, persons_seat)
    saved.resume_match(match)
    saved.save()


def drop(saved: SavedState, persons_seat: int) -> None:
    """Their waiting match goes, and counts for nobody."""
    put_aside(saved)
    saved.put(entry_of_match(_as_seated(saved, persons_seat)), None)


def drop_all_of(saved: SavedState, slot: int) -> None:
    put_aside(saved)
    for name in list(saved.entries):
        if name.startswith(WAITING) and str(slot) in name:
            saved.put(name, None)


def put_aside(saved: SavedState) -> None:
    """Any match that is in progress becomes an entry of its own."""
    if saved.in_progress:
        saved.put(entry_of_match(saved.match_settings), as_it_waits(saved.interrupted()))
        saved.in_progress = False


def as_it_waits(match: "Json") -> "Json":
    """Most of the settings are no part of a match, and many matches may wait in a small heap."""
    return dict(match, settings={key: match["settings"][key] for key in choices.MATCH_KEYS})


def entry_of_match(chosen: dict[str, int]) -> str:
    seats = [NOBODY] if chosen["computer"] else [LEFT, RIGHT]
    return WAITING + "-".join(sorted([str(chosen[choices.PLAYER_KEYS[seat]]) for seat in seats]))


def give_up(saved: SavedState, round: Round) -> None:
    counts = not saved.in_progress or masher(saved, round) == NOBODY
    if is_a_loss(saved, round):
        _count_the_loss(saved)
    saved.end_match(counts)
    saved.save()


def _as_seated(saved: SavedState, persons_seat: int) -> dict[str, int]:
    """Returns a copy of the settings that names any guest who stands in for a removed player."""
    chosen = choices.with_a_person_at(saved.settings, persons_seat)
    for seat, key in enumerate(choices.PLAYER_KEYS):
        chosen[key] = seated(saved, saved.settings, seat).slot
    return chosen


def next_settings(saved: SavedState, persons_seat: int, step: int | None) -> dict[str, int]:
    """With a person's seat the match is against the computer, by default on their earned step."""
    chosen = _as_seated(saved, persons_seat)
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

    It is none against a chosen opponent, for somebody who is ahead or only mashing, or before the first spit.
    """
    computer = choices.computer_seat(saved.match_settings)
    if computer == NOBODY or not saved.in_progress or masher(saved, round) != NOBODY:
        return False
    if saved.match_settings["step"] != seated(saved, saved.match_settings, NOBODY).step:
        return False
    match, person = saved.match, 1 - computer
    if choices.chosen_game(saved.match_settings).on_points:
        lead = match.points[person] - match.points[computer]
    else:
        lead = match.held(computer) - match.held(person)
    if not saved.in_a_round:  # The last round has been scored.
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
