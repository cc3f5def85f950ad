"""The way on from a result: any new medals, any offers, and then the next round or match."""

from micropython import const

from spit import routes
from spit.play.opponents import opponent_at
from spit.routes import Route
from spit.rules.cards import NOBODY
from spit.shell.context import Context
from spit.state import choices
from spit.state.profiles import GUEST, Profile, people_in, seated
from spit.state.saved import SavedState

# Higher or lower is offered to a player whose usual reaction is this quick, after so many matches.
_QUICK_MS = const(1200)
_MATCHES_FIRST = const(3)


def with_new_medals(saved: SavedState) -> list[Profile]:
    """Medals wait for the end of the match."""
    people = {} if saved.in_progress else people_in(saved, saved.match_settings)
    return [people[seat] for seat in sorted(people) if people[seat].unseen_medals]


def following(saved: SavedState) -> int:
    """Returns the step of the next match against the computer: a chosen one again, or else the earned one."""
    step = saved.match_settings["step"]
    return seated(saved, saved.match_settings, NOBODY).step if step == saved.earned else step


def next_opponent(saved: SavedState) -> str:
    """Returns "" after a match between two people."""
    return opponent_at(following(saved)).name if saved.match_settings["computer"] else ""


def _has_become_quick(profile: Profile) -> bool:
    """It is False once they have had the offer of Higher or lower. A guest would have it every day."""
    if profile.offered or not profile.one_press or profile.slot >= GUEST:
        return False
    return 0 < profile.pace_ms <= _QUICK_MS and sum(profile.statistics["matches"]) >= _MATCHES_FIRST


def onward(context: Context) -> Route:
    saved = context.saved
    if waiting := with_new_medals(saved):
        return routes.new_medals(waiting[0].slot, waiting[0].unseen_medals)
    if saved.offers_even_up:
        return routes.even_up_offer()
    if saved.in_progress:
        return routes.next_round()
    if context.controls.two_buttons:
        for seat, profile in people_in(saved, saved.match_settings).items():
            if _has_become_quick(profile):
                return routes.higher_lower(seat, profile.slot)
    return routes.new_match(choices.persons_seat(saved.match_settings), following(saved))
