"""The way on from a result: any new medals, any offer of Even up, and then the next round or match."""

from spit.state import choices
from spit.state.profiles import people_in
from spit.state.saved import SavedState


def onward(saved: SavedState) -> tuple[str, tuple[object, ...]]:
    """Returns a route and its arguments. Medals wait for the end of the match."""
    people = {} if saved.in_progress else people_in(saved, saved.match_settings)
    for seat in sorted(people):
        if people[seat].unseen_medals:
            return "new_medals", (people[seat].slot, people[seat].unseen_medals)
    if saved.offers_even_up:
        return "even_up_offer", ()
    if saved.in_progress:
        return "deal", ()
    return "new_match", (choices.persons_seat(saved.match_settings),)
