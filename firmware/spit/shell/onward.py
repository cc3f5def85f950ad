"""The way on from a result: any new medals, any offer of Even up, and then the next round or match."""

from spit import routes
from spit.play.opponents import opponent_at
from spit.routes import Route
from spit.rules.cards import NOBODY
from spit.state import choices
from spit.state.profiles import Profile, people_in, seated
from spit.state.saved import SavedState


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


def onward(saved: SavedState) -> Route:
    if waiting := with_new_medals(saved):
        return routes.new_medals(waiting[0].slot, waiting[0].unseen_medals)
    if saved.offers_even_up:
        return routes.even_up_offer()
    if saved.in_progress:
        return routes.next_round()
    return routes.new_match(choices.persons_seat(saved.match_settings), following(saved))
