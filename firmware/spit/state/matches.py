"""Starts a match from its settings or from what the save holds of it."""

from spit.play.opponents import STEPS_EACH
from spit.rules.cards import NOBODY
from spit.state import choices
from spit.state.profiles import Profile, seated
from spit.state.saved import SavedState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.state.saved import Json


def next_settings(saved: SavedState, persons_seat: int = NOBODY, step: int | None = None) -> dict[str, int]:
    """With a person's seat the match is against the computer, by default on their earned step."""
    chosen = choices.with_a_person_at(saved.settings, persons_seat)
    if persons_seat == NOBODY:
        return chosen
    profile = seated(saved, chosen, NOBODY)
    chosen["step"] = profile.step if step is None else step
    if chosen["step"] < STEPS_EACH:
        chosen["gentle"] = int(not any(profile.statistics["step_wins"]))
        game = choices.chosen_game(chosen)
        if profile.short_matches and choices.match_length(chosen).minutes > 1:
            chosen[choices.length_key(chosen)] = game.short_length
    return chosen


def gentle_to_ms(chosen: dict[str, int], profile: Profile) -> int:
    """Returns the pace that the computer has to allow for, or 0 if it isn't gentle."""
    return (profile.pace_ms or 5000) if chosen["gentle"] else 0


def start_match(saved: SavedState, seed: int, chosen: dict[str, int]) -> None:
    saved.match_settings = chosen.copy()
    saved.match.start(seed, choices.rule_flags(chosen), choices.match_length(chosen).target)
    saved.in_progress = True
    saved.offers_even_up = False
    saved.reactions_ms = ([], [])


def resume_match(saved: SavedState, interrupted: "Json") -> None:
    start_match(saved, 0, interrupted["settings"])
    match = saved.match
    match.rounds_played = interrupted["rounds"]
    match.points[:] = bytes(interrupted["points"])
    match.generator.words[:] = interrupted["generator"]
    match.owner[:] = bytes(interrupted["owner"])
