"""The count follows the slower player, and a slap takes the pile that it lands on."""

import pytest

from spit.play.keys import ACTION, NEXT
from spit.play.opponents import STEPS_EACH, computer_for
from spit.play.seats import SLAP_PILE, PileSeat
from spit.play.two_buttons import HigherLowerSeat, OnePressSeat
from spit.rules.cards import CENTRE, LEFT, NO_STACK, NOBODY, RIGHT
from spit.rules.outcome import pile_taken
from support.screenless_round import ScreenlessRound, started
from support.simulated_handheld import MS, SECOND, Handheld

STUCK = "left 2C | - | - | - | -; right 2D | - | - | - | -; centre 7H | 9S; "
STUCK_CLASSIC = f"rules classic; {STUCK} reserves JH | JS"
LAST_CARD = (
    "rules classic; left 8C | - | - | - | -; right KD | 2D | - | QS | -;"
    " centre 2H 3H 4H 5H 6H 7H | 4C 5C 4S; reserves 3C | 3S"
)


def count_ms(round):
    countdown = round.phases.countdown
    while countdown.spat_ms < 0:
        round.clock.advance(round.clock.due_ms)
    return countdown.spat_ms


@pytest.mark.parametrize(
    ("left_ms", "right_ms", "length_ms"),
    [
        (1000, 1000, 450),
        (400, 400, 450),
        (1000, 1750, 900),
        (3000, 1000, 1500),
        (6000, 6000, 1500),
        (700, 0, 1500),
    ],
)
def test_the_count_follows_the_slower_player(left_ms, right_ms, length_ms):
    assert (
        count_ms(started(STUCK_CLASSIC, left={"pace_ms": left_ms}, right={"pace_ms": right_ms})) == length_ms
    )


def test_quick_keeps_its_time_for_a_discard_or_a_tie():
    record = (
        "rules quick; left 2C | - | - | - | -; right 2D | - | - | - | -; centre 6H 7H | 8S 9S; draw JH JS"
    )
    quick = {"pace_ms": 600}
    assert count_ms(started(record, left=quick, right=quick)) == count_ms(started(record)) == 1200


@pytest.mark.parametrize(("paces_ms", "is_over"), [((900, 900), True), ((900, 4000), False)])
def test_a_match_counts_at_the_pace_that_its_players_have_shown(paces_ms, is_over):
    handheld = Handheld().give(0, pace_ms=paces_ms[0]).give(1, pace_ms=paces_ms[1]).start()
    handheld.run_for(1500 * MS)
    assert handheld.table.opened() == is_over


BUTTONS = [(PileSeat, SLAP_PILE, CENTRE), (PileSeat, ACTION, CENTRE + 1)] + [
    (scheme, key, centre)
    for scheme in (OnePressSeat, HigherLowerSeat)
    for key, centre in ((NEXT, CENTRE), (ACTION, CENTRE + 1))
]


def gone_out(scheme, record=LAST_CARD):
    game = ScreenlessRound(record, scheme, slap=True).wait(2000)
    return game.tap(LEFT, SLAP_PILE if scheme is PileSeat else NEXT).wait(300)


@pytest.mark.parametrize("seat", [LEFT, RIGHT])
@pytest.mark.parametrize(("scheme", "key", "centre"), BUTTONS)
def test_the_first_to_slap_takes_the_pile_that_they_slapped(scheme, key, centre, seat):
    game = gone_out(scheme).tap(seat, key).tap(1 - seat, ACTION)
    round = game.round
    assert (round.favoured(), round.slapped()) == (seat, centre)
    taken = [pile_taken(game.table, each, seat, centre) for each in (seat, 1 - seat)]
    assert taken == [centre, 2 * CENTRE + 1 - centre]


def test_with_no_slap_the_smaller_pile_goes_to_whoever_went_out():
    round = gone_out(PileSeat).wait(2000).round
    assert (round.favoured(), round.slapped()) == (NOBODY, NO_STACK)
    assert pile_taken(round.table, LEFT, LEFT, round.slapped()) == CENTRE + 1


def test_drumming_on_the_first_pile_s_button_wins_no_race():
    game = ScreenlessRound(LAST_CARD.replace("KD", "-"), slap=True).wait(2000).tap(RIGHT, SLAP_PILE)
    game.wait(100).tap(LEFT, SLAP_PILE).wait(300).tap(RIGHT, SLAP_PILE)
    assert game.round.favoured() == NOBODY


def test_for_a_point_only_action_slaps():
    game = gone_out(PileSeat, LAST_CARD.replace("classic", "speed")).tap(RIGHT, SLAP_PILE)
    assert game.tap(LEFT, ACTION).round.favoured() == LEFT


def wrong_slaps(animal, first, second):
    table = started(LAST_CARD).table
    table.size[CENTRE], table.size[CENTRE + 1] = first, second
    computer = computer_for(table, RIGHT, animal * STEPS_EACH + 2)
    computer.generator.seed(animal)
    return sum(table.size[computer.pile_to_slap()] > min(first, second) for _ in range(1000))


@pytest.mark.parametrize("sizes", [(17, 18), (18, 17)])
def test_every_animal_misjudges_close_piles_and_none_a_plain_case(sizes):
    assert all(150 < wrong_slaps(animal, *sizes) < 550 for animal in range(5))
    assert [wrong_slaps(animal, *(10 + 12 * (size - 17) for size in sizes)) for animal in range(5)] == [0] * 5


def test_the_slow_animals_misjudge_more():
    snail, tortoise, owl, fox, cheetah = (wrong_slaps(animal, 15, 18) for animal in range(5))
    assert snail > tortoise > owl > fox >= cheetah == 0


@pytest.mark.parametrize(("board", "first"), [("pad", "piles"), ("pimoroni-1.14", "next")])
def test_the_result_shows_both_sizes_and_the_slapper_holds_the_pile(board, first):
    handheld = Handheld(board, slap=1).start_from(LAST_CARD)
    buttons = [hands.piles[0] if first == "piles" else hands.next for hands in handheld.hands]
    handheld.left.tap(buttons[LEFT])
    handheld.run_for(400 * MS)
    handheld.right.tap(buttons[RIGHT])
    handheld.run_for(3 * SECOND)
    assert "Cloud slapped 7, not 3" in handheld.texts()
    owners = handheld.saved.match.owner
    assert {owners[card] for card in handheld.table.cards[CENTRE][:7]} == {RIGHT}
    assert {owners[card] for card in handheld.table.cards[CENTRE + 1][:3]} == {LEFT}
