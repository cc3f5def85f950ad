"""Starts a match from its settings, or from what the save holds of it."""

from spit.state import settings
from spit.state.saved import SavedState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.state.saved import Json


def start_match(saved: SavedState, seed: int, chosen: dict[str, int]) -> None:
    saved.match_settings = chosen.copy()
    saved.match.start(seed, settings.rule_flags(chosen), settings.match_length(chosen).target)
    saved.in_progress = True
    saved.reactions_ms = ([], [])


def resume_match(saved: SavedState, interrupted: "Json") -> None:
    start_match(saved, 0, interrupted["settings"])
    match = saved.match
    match.rounds_played = interrupted["rounds"]
    match.points[:] = bytes(interrupted["points"])
    match.generator.words[:] = interrupted["generator"]
    match.owner[:] = bytes(interrupted["owner"])
