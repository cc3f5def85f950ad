"""The table under fingers, and a phone that is turned."""

import pytest

from spit.play import goals
from spit.play.phases import LIVE
from spit.rules.cards import CENTRE, DISCARDS, LEFT, NO_STACK, NOBODY, RIGHT
from spit.rules.record import position_lines
from support.simulated_handheld import MS, SECOND
from support.table_scenes import FULL, LAST_CARD
from support.touch_screen import BY_TOUCH, KEYS, UPRIGHT, WIDE, Phone

by_touch = pytest.mark.parametrize("glass", BY_TOUCH.values(), ids=BY_TOUCH)
BOTH_FIT = (
    "rules classic; left 8C | 2C | 2D | 2H | 2S; right 6D | JC | JD | JH | JS;"
    " centre 7H | 7S; reserves 3H | 3S"
)


@by_touch
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
@pytest.mark.parametrize("held", ["neither", "near", "far"])
def test_a_card_goes_on_the_far_pile_only_while_that_is_held(glass, seat, held):
    phone = Phone(glass).start_from(BOTH_FIT).until_live()
    near, far = CENTRE + seat, CENTRE + 1 - seat
    if held != "neither":
        phone.page.land(*phone.side_of(seat, near if held == "near" else far))
        phone.run_for(1500 * MS)  # A child looks for the card, and that is no pause.
    phone.tap_card(5 * seat)
    assert phone.screen_name == "RoundScreen"
    assert phone.table.size[far if held == "far" else near] == 2


@by_touch
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
@pytest.mark.parametrize("stack", [CENTRE, CENTRE + 1])
def test_the_centre_card_that_is_tapped_is_discarded(glass, seat, stack):
    phone = Phone(glass, game=1).start_from(FULL)
    discarded, held = phone.table.top[stack], phone.table.layout_size[seat]
    phone.tap_at(*phone.side_of(seat, stack), then_us=50 * MS)
    assert list(phone.table.cards[DISCARDS][: phone.table.size[DISCARDS]]) == [discarded]
    assert phone.table.layout_size[seat] == held + 1


@by_touch
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
@pytest.mark.parametrize("stack", [CENTRE, CENTRE + 1])
def test_whoever_hits_their_side_of_the_centre_slaps(glass, seat, stack):
    phone = Phone(glass, slap=1).start_from(LAST_CARD).until_live().tap_card(0)
    phone.run_for(300 * MS)
    phone.page.land(*phone.side_of(seat, stack))
    phone.run_for(5 * MS)
    assert (phone.round.phases.slap_race.winner, phone.round.phases.slap_race.slapped) == (seat, stack)


@pytest.mark.parametrize("glass", [UPRIGHT, WIDE, KEYS], ids=["upright", "wide", "mouse"])
@pytest.mark.parametrize("stack", [CENTRE, CENTRE + 1])
def test_a_players_own_cards_never_slap_and_hinder_no_slap(glass, stack):
    phone = Phone(glass, slap=1).start_from(LAST_CARD).until_live()
    race = phone.round.phases.slap_race
    resting = phone.page.land(*phone.card(0))
    phone.run_for(300 * MS)
    for card in range(1, 10):
        phone.tap_at(*phone.card(card), then_us=20 * MS)
    assert race.winner == NOBODY
    phone.tap_at(*phone.side_of(LEFT, stack))
    assert (race.winner, race.slapped) == (LEFT, stack)
    phone.page.lift(resting, *phone.card(0))
    assert set(phone.front_end.fingers._holders.values()) == {0}


@by_touch
def test_a_miss_with_the_first_card_is_no_early_slap(glass):
    phone = Phone(glass, slap=1).start_from(LAST_CARD.replace("6D", "KD")).until_live()
    assert phone.tap_card(5).tap_card(0).round.phases.slap_race.forfeited == [False, False]


@by_touch
@pytest.mark.parametrize("stack", [CENTRE, CENTRE + 1])
def test_drumming_on_the_centre_forfeits_the_slap(glass, stack):
    phone = Phone(glass, slap=1).start_from(LAST_CARD).until_live()
    phone.tap_at(*phone.side_of(RIGHT, stack), then_us=100 * MS).tap_card(0)
    assert phone.round.phases.slap_race.forfeited == [False, True]


@by_touch
def test_a_tie_is_asked_with_the_middle_card_and_agreed_on_the_word(glass):
    phone = Phone(glass, game=1).start_from(FULL).tap_card(2)
    assert phone.round.phases.countdown.tie_asked[LEFT]
    assert phone.tap_at(*phone.words()["Tie?"], then_us=20 * MS).table.tie_called


def test_a_thumb_just_off_the_edge_plays_the_card_there():
    phone = Phone(UPRIGHT).start_from(BOTH_FIT).until_live()
    assert phone.tap_at(20, 420).table.layout_size[LEFT] == 4


def do_as_the_words_say(phone):
    screen, goal = phone.screen, phone.screen.exercise.goal
    if screen.stage == "reading":
        phone.tap_card(CENTRE + 1).until_live()
    words, last = " ".join(phone.lesson_asks().split()), len(screen.table_map.slots) - 1
    if words == "Try a King.":
        phone.tap_card(0)
    elif words.startswith("Two fingers: hold the " + ("right" if phone.glass.upright else "lower")):
        finger = phone.page.land(*phone.card(last))
        phone.tap_card(2).page.lift(finger, *phone.card(last))
    elif words.startswith("Tap your middle"):
        phone.tap_card(2)
    elif words.startswith("Tap a big card"):
        phone.tap_card(last)
    elif "pause" in words:
        phone.front_end.pause(True)
    else:
        while phone.round.phases.phase == LIVE and screen.stage == "asking":
            assert phone.round.phases.movable[LEFT] != NO_STACK
            phone.tap_card(phone.round.phases.movable[LEFT])
        if "hit a big card" in words:
            phone.tap_card(CENTRE)
    phone.run_for(100 * MS)
    assert goal == goals.PAUSE or screen.stage == "praising", words
    phone.run_for(1500 * MS)


@by_touch
@pytest.mark.parametrize(
    "settings", [{"slap": 1, "one_hand": 1}, {"game": 1, "three": 1, "stack": 1}], ids=str
)
def test_the_lesson_can_be_finished_by_doing_what_it_says(glass, settings):
    phone = Phone(glass, **settings).tap("Learn to play", "Next")
    while phone.screen_name == "LessonScreen":
        do_as_the_words_say(phone)
    assert phone.tap("Resume", "Play Snail!").screen_name == "RoundScreen"


@pytest.mark.parametrize(("first", "second"), [(UPRIGHT, WIDE), (WIDE, UPRIGHT), (KEYS, UPRIGHT)])
def test_turning_pauses_and_the_same_round_goes_on(first, second):
    phone = Phone(first).start_from(BOTH_FIT).until_live().tap_card(0)
    position = position_lines(phone.table)
    assert phone.turn(second).screen_name == "PauseMenu"
    assert (phone.panel.width, phone.panel.height) == (second.geometry.width, second.geometry.height)
    assert phone.front_end.pair
    phone.tap("Resume").run_for(3 * SECOND)
    assert position_lines(phone.table) == position


def test_turning_in_a_slap_pauses_it():
    phone = Phone(UPRIGHT, slap=1).start_from(LAST_CARD).until_live().tap_card(0).turn(WIDE)
    assert (phone.screen_name, phone.panel.width) == ("PauseMenu", 480)
    phone.tap("Resume").run_for(6 * SECOND)
    assert phone.screen_name == "RoundResultScreen"


def test_somebody_who_began_alone_at_the_right_is_at_the_bottom_when_upright():
    phone = Phone(KEYS)
    phone.start_alone(phone.right).until_live().turn(UPRIGHT).tap("Resume").run_for(3 * SECOND)
    assert (phone.screen.table_map.computer, phone.front_end.pair) == (LEFT, False)
    assert {y for _, y in phone.card_corners()[5:10]} == {342}
    assert phone.page.targets()["Right card 1"].covers(*phone.card(5))
    assert phone.win(RIGHT).screen.ready.places[RIGHT][1] == 352


def test_settings_that_are_changed_in_a_pause_are_kept_and_the_round_is_dealt_as_before():
    phone = Phone(UPRIGHT).start()
    dealt = position_lines(phone.table)
    phone.front_end.pause(True)
    phone.run_for(SECOND)
    again = phone.tap("Sound").restarted()
    assert again.saved.settings["sound"] == 0
    assert position_lines(again.start().table) == dealt
