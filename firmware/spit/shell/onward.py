"""The way on from a result: any new medals, any offer of Even up, and then the next round or match."""

from spit import routes
from spit.routes import Route
from spit.state import choices
from spit.state.profiles import Profile, people_in
from spit.state.saved import SavedState


def with_new_medals(saved: SavedState) -> list[Profile]:
    """Medals wait for the end of the match."""
    people = {} if saved.in_progress else people_in(saved, saved.match_settings)
    return [people[seat] for seat in sorted(people) if people[seat].unseen_medals]


def onward(saved: SavedState) -> Route:
    if waiting := with_new_medals(saved):
        return routes.new_medals(waiting[0].slot, waiting[0].unseen_medals)
    if saved.offers_even_up:
        return routes.even_up_offer()
    if saved.in_progress:
        return routes.next_round()
    return routes.new_match(choices.persons_seat(saved.match_settings))
