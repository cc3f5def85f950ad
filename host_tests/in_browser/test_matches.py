"""Whole matches, which must look just as they do in the simulator."""

import pytest
from PIL import Image

from in_browser.tabs import CODES, LAPTOP, UPRIGHT_PHONE, labelled_twin
from spit.play.phases import LIVE, SLAPPING
from spit.rules.cards import DISCARD, NOBODY, far_of, what_of
from spit_tools.people.players import button_toward_a_move, play_until
from support.reference_pictures import PICTURES
from support.saves import entries_of
from support.simulated_handheld import MS, SECOND, Handheld

US_LABELS = "QWERTCYUIOPM"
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
    twin = labelled_twin(US_LABELS, SHORT_MATCH)
    play_a_match(open_tab(LAPTOP, seed=SHORT_MATCH, twin=twin, keys=CODES), SHORT_MATCH)


def test_a_whole_match_by_touch_with_far_plays_discards_and_slaps(open_tab):
    tab = open_tab(UPRIGHT_PHONE, seed=3, game=1, slap=1)
    twin = tab.twin
    round = twin.round
    made = set()
    attempt = round.referee.attempt

    def noted_attempt(move):
        if done := attempt(move):
            made.add(("discard" if what_of(move) == DISCARD else "play", far_of(move)))
        return done

    def with_action_held(hands, gpio):
        hands.press(hands.action, 200 * MS)
        twin.run_for(40 * MS)
        hands.tap(gpio)
        twin.run_for(150 * MS)

    round.referee.attempt = noted_attempt
    twin.start()
    for turn in range(5000):
        hands, far = twin.hands[turn % 2], turn % 3 == 0
        if twin.screen.kind != "table":
            made.add(("slap", round.phases.slap_race.winner != NOBODY))
            twin.run_for(3 * SECOND)
            assert tab.agrees()
            if not twin.saved.in_progress:
                break
            twin.start()
        elif round.phases.phase == SLAPPING:
            hands.ready()
        elif round.phases.phase == LIVE and (gpio := button_toward_a_move(twin, hands)) is not None:
            with_action_held(hands, gpio) if far and ("play", 1) not in made else hands.tap(gpio)
        elif round.phases.may_discard(hands.seat) and ("discard", 1) not in made:
            with_action_held(hands, hands.piles[0]) if ("discard", 0) in made else hands.ready()
        twin.run_for(100 * MS)
    assert twin.saved.match.winner != NOBODY
    assert made >= {("play", 1), ("discard", 0), ("discard", 1), ("slap", True)}


def paused(twin):
    twin.start().until_live().left.pause()


SCENES = {
    "title": lambda twin: None,
    "menu": Handheld.open_menu,
    "lesson": Handheld.learn,
    "pause": paused,
}


@pytest.mark.parametrize("scene", SCENES)
def test_the_page_matches_the_reference_picture(open_tab, scene):
    tab = open_tab()
    SCENES[scene](tab.twin)
    tab.catch_up()
    assert tab.shows(Image.open(PICTURES / f"{scene}-320.png"))
