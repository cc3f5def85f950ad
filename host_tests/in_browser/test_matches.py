"""Whole matches, which must look just as they do in the simulator."""

import pytest

from in_browser.tabs import SEATS, UPRIGHT_PHONE, phone
from spit.play.phases import LIVE, SLAPPING
from spit.rules.cards import CENTRE, DISCARD, NOBODY, RIGHT, far_of, what_of
from spit_tools.people.moves import key_toward_a_move
from spit_tools.people.players import play_until
from support.saves import entries_of
from support.simulated_handheld import MS

SHORT_MATCH = 19


def play_a_match(tab, seed):
    twin = tab.twin
    rounds = [0]

    def compare_each_result():
        if twin.saved.match.rounds_played > rounds[-1]:
            rounds.append(twin.saved.match.rounds_played)
            assert tab.agrees()

    play_until(twin, "WinnerScreen", seed, compare_each_result, pace_us=300 * MS)
    assert tab.agrees()
    assert entries_of(tab.stored()) == entries_of(twin.drive.files["spit.sav"])


def test_a_whole_match_by_keys(open_tab):
    play_a_match(open_tab(seed=SHORT_MATCH), SHORT_MATCH)


def centre(tab, seat, far):
    """The name of that seat's side of its near pile, or its far one."""
    return f"{SEATS[seat]} centre {tab.twin.table.order[seat][far][0] - CENTRE + 1}"


@pytest.mark.parametrize(
    "device", [UPRIGHT_PHONE, phone(1180, 820)], ids=["upright phone", "tablet on its side"]
)
def test_a_whole_match_by_touch_with_far_plays_discards_and_slaps(open_tab, device):
    tab = open_tab(device, seed=3, game=1, slap=1)
    twin = tab.twin
    round = twin.round
    made = set()
    attempt = round.referee.attempt

    def noted_attempt(move):
        if done := attempt(move):
            made.add(("discard" if what_of(move) == DISCARD else "play", far_of(move)))
        return done

    round.referee.attempt = noted_attempt
    tab.start()
    for turn in range(5000):
        seat = turn % 2
        card = round.phases.phase == LIVE and tab.next_card(seat)
        if twin.screen.kind != "table":
            made.add(("slap", round.phases.slap_race.winner != NOBODY))
            tab.run_for(3000)
            assert tab.agrees()
            if not twin.saved.in_progress:
                break
            ready = [name for name in twin.page.targets() if name.endswith(" ready")]
            tab.tap(*ready or twin.labels()[twin.screen_name == "EvenUpOfferMenu" :][:1])
        elif round.phases.phase == SLAPPING:
            tab.tap(centre(tab, seat, False), then_ms=100)
        elif card and turn % 3 == 0 and ("play", 1) not in made:
            tab.land({5: tab.pixel_of(centre(tab, seat, True))})
            tab.run_for(60)
            tab.tap(card, then_ms=60).lift(5)
            tab.run_for(100)
        elif not card and round.phases.may_discard(seat) and ("discard", 1) not in made:
            tab.tap(centre(tab, seat, ("discard", 0) in made), then_ms=150)
        else:
            tab.play_on(seat)
    assert twin.saved.match.winner != NOBODY
    assert made >= {("play", 1), ("discard", 0), ("discard", 1), ("slap", True)}


@pytest.mark.parametrize("device", [UPRIGHT_PHONE, None], ids=["touch", "keys"])
def test_in_classic_the_first_pile_can_be_slapped(open_tab, device):
    tab = open_tab(device, seed=SHORT_MATCH, slap=1)
    twin, phases = tab.twin, tab.twin.round.phases
    tab.start() if device else twin.start()
    for turn in range(5000):
        if phases.phase == SLAPPING:
            break
        seat, hands = turn % 2, twin.hands[turn % 2]
        key = key_toward_a_move(twin.round, seat) if phases.phase == LIVE else None
        if device:
            tab.play_on(seat)
        elif key is not None:
            hands.tap(hands.piles[key])
        else:
            twin.run_for(100 * MS)
    tab.run_for(300)
    tab.tap("Right centre 1") if device else twin.right.tap(twin.right.piles[0])
    tab.run_for(4000)
    assert tab.agrees() and (phases.slap_race.winner, phases.slap_race.slapped) == (RIGHT, CENTRE)
