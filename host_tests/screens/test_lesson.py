"""The lesson."""

import pytest

from spit.play.keys import ASK_TIE, DISCARD_NEAR
from spit.play.phases import LIVE, SLAPPING
from spit.rules.cards import DISCARDS, LEFT, RIGHT
from spit_tools.boards import load_board
from spit_tools.people.players import button_toward_a_move
from support.glasses import EVERY_GLASS
from support.simulated_handheld import MS, SECOND, Handheld

SCHEMES = [
    (board, cursor) for board in EVERY_GLASS.values() for cursor in range(1 if board.left.piles else 2)
]
THREE_SCHEMES = [("pad", 0), ("waveshare-1.3", 1), ("waveshare-1.3", 0)]
# Settings, and what their lesson must and must not say.
GAMES = [
    (
        {"slap": 1, "nowrap": 1},
        ["slap first", "can't go on a King", "small pile"],
        ["joins", "a tie", "Discard"],
    ),
    (
        {"game": 1},
        ["No fit? Discard", "agree a tie", "+1 card", "a point", "First to 3"],
        ["slap", "small", "Stack"],
    ),
    ({"game": 1, "three": 1, "stack": 1, "slap": 1}, ["three piles", "Stack a pair", "slap first"], []),
    ({"game": 2, "points": 2}, ["turn over", "a point", "First to 5"], ["a tie", "Discard", "+1 card"]),
]


def words_of(handheld):
    """They are on one line, with each button under the name that its key has in the code."""
    screen = handheld.screen
    return f"{screen._step.says} {handheld.lesson_asks()}".replace("\n", " ")


def learn(handheld, hands):
    """Do what each step says, at a learner's pace. Yields its words, and what was on the table at its end."""
    while handheld.screen_name == "LessonScreen":
        screen = handheld.screen
        words = words_of(handheld)
        handheld.run_for(4 * SECOND)
        if "To pause" in words:
            hands.pause()
        done = set()
        while handheld.screen is screen:
            obey(handheld, hands, words)
            handheld.run_for(500 * MS)
            round = handheld.round
            done |= {"discard"} if round.table.size[DISCARDS] else set()
            done |= {"tie"} if round.table.tie_called else set()
            done |= {"slap"} if round.phases.slap_race.winner == hands.seat else set()
            if round.phases.phase != SLAPPING:
                handheld.run_for(600 * MS)
        yield words, done


def move_cursor(player, hands, stop):
    while player.stop != stop:
        hands.tap(hands.next)


def obey(handheld, hands, words):
    player = handheld.round.seats[hands.seat]
    named = hands.next if "press {next}" in words or "Hold {next}" in words else hands.action
    if handheld.round.phases.phase == SLAPPING:
        hands.ready()
    elif "Hold" in words and "second" in words:
        hands.tap(named, 500 * MS if "half" in words else 1100 * MS)
    elif "ask for one" in words:
        hands.tap(hands.piles[2])
    elif "{next} to 'Tie?'" in words:
        move_cursor(player, hands, ASK_TIE)
        hands.ready()
    elif handheld.round.phases.phase != LIVE:
        pass
    elif "{next} past your cards" in words:
        move_cursor(player, hands, DISCARD_NEAR)
        hands.ready()
    elif "tap {action}" in words or "{action} moves" in words:
        hands.ready()
    elif "Try a King" in words:
        hands.tap(hands.piles[0] if hands.piles else hands.action)
    elif "far pile" in words and hands.piles:
        hands.press(hands.action, 300 * MS)
        handheld.run_for(50 * MS)
        hands.tap(hands.piles[2])
    elif "far pile" in words:
        while not player.far:
            hands.tap(hands.next)
        hands.ready()
    elif any(order in words for order in ("Try it", "The 8 fits", "No card fits")):
        hands.tap(named)
    elif "Press" in words:
        hands.tap(hands.piles[2])
    elif (gpio := button_toward_a_move(handheld, hands)) is not None:
        hands.tap(gpio)
        if gpio == hands.next and player.stop >= 0:
            obey(handheld, hands, words)


def take_the_lesson(handheld, seat):
    """All its words, what was done, and its seconds. No step may need a second try."""
    handheld.open_menu().pick("Learn to play", hands=handheld.hands[seat])
    seat = handheld.screen._seat
    start_us = handheld.now_us
    steps = []
    for step in learn(handheld, handheld.hands[seat]):
        assert step[0][:20] not in [words[:20] for words, _ in steps]
        steps.append(step)
    assert "WELL DONE!" in handheld.texts()
    assert handheld.pick("On to a match").screen_name == "TitleScreen"
    done = set().union(*(done for _, done in steps))
    return [words for words, _ in steps], done, (handheld.now_us - start_us) / SECOND


@pytest.mark.parametrize(("board", "cursor"), SCHEMES)
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_the_lesson_can_be_finished_and_is_then_no_longer_offered(board, cursor, seat):
    handheld = Handheld(board, cursor=cursor)
    steps, done, seconds = take_the_lesson(handheld, seat)
    assert (len(steps), done) == (8 if handheld.left.piles or cursor else 7, set())
    assert 35 < seconds < 75
    assert not handheld.restarted().saved.settings["lesson_offered"]


@pytest.mark.parametrize(("board", "cursor"), THREE_SCHEMES)
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
@pytest.mark.parametrize(("settings", "said", "unsaid"), GAMES, ids=lambda value: str(value)[:30])
def test_the_lesson_teaches_the_chosen_game(board, cursor, seat, settings, said, unsaid):
    steps, done, seconds = take_the_lesson(Handheld(board, cursor=cursor, **settings), seat)
    words = "".join(steps)
    assert [phrase for phrase in said + unsaid if phrase in words] == said
    quick, slap = settings.get("game") == 1, settings.get("slap")
    assert done == ({"discard", "tie"} if quick else set()) | ({"slap"} if slap else set())
    assert 40 < seconds < 90


def test_three_piles_are_taught_with_the_cursor_that_they_are_played_with():
    handheld = Handheld("pimoroni-2.8", game=1, three=1).open_menu().pick("Learn to play")
    assert "A to the 8" in handheld.texts()


def at_the_step(words, board="pad", **settings):
    handheld = Handheld(board, **settings)
    for step in range(12):
        handheld.flow.go("set_lesson", LEFT, step)
        if words in words_of(handheld):
            return handheld
    raise AssertionError(words)


def test_the_tie_waits_for_a_slow_reader_and_starts_again_after_a_discard():
    handheld = at_the_step("agree a tie", game=1)
    first_try = handheld.screen
    handheld.run_for(30 * SECOND)
    assert handheld.screen is first_try
    assert handheld.round.phases.may_tie()
    handheld.left.ready()
    handheld.run_for(2 * SECOND)
    assert handheld.screen is not first_try
    assert "agree a tie" in handheld.texts()


def test_a_slap_that_comes_too_late_is_tried_again():
    handheld = at_the_step("slap first", slap=1)
    handheld.left.tap(handheld.left.piles[2])
    handheld.run_for(4 * SECOND)
    assert "slap first" in handheld.texts()
    assert handheld.round.phases.phase == LIVE


def test_the_lesson_waits_for_a_learner_who_has_walked_away():
    handheld = Handheld().open_menu().pick("Learn to play")
    handheld.run_for(40 * SECOND)
    assert handheld.screen_name == "LessonScreen"


def test_the_lesson_names_a_keyboards_keys():
    board = load_board("pad")
    labels = {board.left.piles[2]: "E", board.left.action: "C"}
    handheld = Handheld(board)
    handheld.context.key_labels = [labels.get(gpio, "") for gpio in handheld.context.controls.gpios]
    handheld.flow.go("set_lesson", LEFT, 5)
    assert "Hold C andpress E" in handheld.texts()


def test_a_slow_learner_is_not_thrown_out_for_holding_action():
    handheld = at_the_step("far pile")
    handheld.left.pause()
    assert "Hold ACTION and" in handheld.texts()
    handheld.left.pause()
    assert "far pile" in handheld.pick("Back to the lesson").texts()


@pytest.mark.parametrize(("board", "cursor"), SCHEMES)
def test_the_pause_gesture_pauses_the_first_step_even_if_its_press_plays_the_card(board, cursor):
    handheld = Handheld(board, cursor=cursor).open_menu().pick("Learn to play")
    handheld.left.pause()
    assert handheld.pick("Leave the lesson").screen_name == "TitleScreen"
