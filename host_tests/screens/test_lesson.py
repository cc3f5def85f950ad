"""The lesson."""

import random

import pytest

from spit.play.phases import LIVE
from spit.rules.cards import CENTRE, DISCARDS, LEFT, RIGHT
from spit.rules.record import position_lines
from spit_tools.boards import load_board
from spit_tools.people.learner import do_as_asked
from support.glasses import EVERY_GLASS
from support.simulated_handheld import MS, SECOND, Handheld

SCHEMES = [
    (board, one_press)
    for board in EVERY_GLASS.values()
    for one_press in ((1,) if board.left.piles else (1, 0))
]
THREE_SCHEMES = [("pad", 1), ("waveshare-1.3", 1), ("waveshare-1.3", 0)]
# Settings, and what their lesson must and must not say.
GAMES = [
    (
        {"slap": 1, "nowrap": 1},
        ["Slap the thin pile", "can't go on a King", "small pile"],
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
    return f"{screen.exercise.says} {handheld.lesson_asks()}".replace("\n", " ")


def take_the_lesson(handheld, seat, pace_us=SECOND):
    """All its words, what was done, and its seconds. No step may need a second try."""
    handheld.learn(handheld.hands[seat])
    hands = handheld.hands[handheld.screen._seat]
    start_us = handheld.now_us
    steps, done = [], set()
    while handheld.screen_name == "LessonScreen":
        screen, round = handheld.screen, handheld.round
        steps.append(words_of(handheld))
        handheld.run_for(4 * SECOND)
        do_as_asked(handheld, hands, pace_us)
        if handheld.screen is screen:
            assert screen.stage == "praising"
            assert any(
                praise in handheld.texts() for praise in ("Well done!", "Yes!", "That's it!", "Great!")
            )
        happened = {"discard": round.table.size[DISCARDS], "tie": round.table.tie_called}
        happened |= {"slap": round.phases.slap_race.winner == hands.seat, "three": round.table.centres == 3}
        done |= {name for name in happened if happened[name]}
        while handheld.screen is screen:
            handheld.run_for(200 * MS)
    assert "That's it! The game waits" in handheld.texts()
    assert handheld.pick("Resume").screen_name == "LessonEndMenu"
    return steps, done, (handheld.now_us - start_us) / SECOND


@pytest.mark.parametrize(("board", "one_press"), SCHEMES)
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_the_lesson_ends_with_a_medal_and_a_first_match_and_is_then_no_longer_offered(board, one_press, seat):
    handheld = Handheld(board, one_press=one_press)
    steps, done, seconds = take_the_lesson(handheld, seat)
    assert (len(steps), done) == (10 if handheld.left.piles or not one_press else 9, set())
    assert 60 < seconds < 100
    handheld.pick("Play Snail!", hands=handheld.hands[seat])
    assert (handheld.round.names[LEFT if board.display.upright else seat], handheld.saved.match.length) == (
        "You",
        1,
    )
    handheld = handheld.restarted()
    assert ("Learn to play" in handheld.labels(), handheld.profile().medals) == (False, 1)


@pytest.mark.parametrize(("board", "one_press"), THREE_SCHEMES)
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
@pytest.mark.parametrize(("settings", "said", "unsaid"), GAMES, ids=lambda value: str(value)[:30])
def test_the_lesson_teaches_the_chosen_game(board, one_press, seat, settings, said, unsaid):
    steps, done, _ = take_the_lesson(Handheld(board, one_press=one_press, **settings), seat)
    words = "".join(steps)
    assert [phrase for phrase in said + unsaid if phrase in words] == said
    expected = {"discard", "tie"} if settings.get("game") == 1 else set()
    assert done == expected | {name for name in ("slap", "three") if settings.get(name)}


@pytest.mark.parametrize(("board", "taught"), [("pad", True), ("pimoroni-2.8", False)])
def test_one_hand_is_taught_and_holds_where_the_board_has_it(board, taught):
    handheld = Handheld(board, one_hand=1)
    steps, _, _ = take_the_lesson(handheld, LEFT)
    assert ("One hand" in "".join(steps), handheld.round.referee.one_hand) == (taught, taught)


def test_the_first_plays_go_higher_and_lower_with_both_buttons():
    handheld = Handheld("pimoroni-2.8").pick("Learn to play")
    assert "A2345678910JQKA" in handheld.texts()
    handheld.pick("Next")
    centres = []
    for gpio in (handheld.left.next, handheld.left.action):
        handheld.left.tap(gpio)
        centres.append([card[0] for card in handheld.line("centre").split()])
        handheld.run_for(1500 * MS)
    assert centres == [["7", "8", "|", "J"], ["7", "|", "J", "T"]]


@pytest.mark.parametrize("pace_ms", [800, 4000])
def test_the_lesson_finds_the_learners_pace_and_the_first_opponent_allows_for_it(pace_ms):
    handheld = Handheld()
    take_the_lesson(handheld, LEFT, pace_ms * MS)
    assert handheld.profile().pace_ms == pytest.approx(pace_ms, abs=100)
    (snail,) = handheld.pick("Play Snail!").round.computers.playing
    assert snail.gives_way_ms == 2000 + 2 * handheld.profile().pace_ms


def test_three_piles_are_taught_with_the_scheme_that_they_are_played_with():
    assert "A plays higher" in Handheld("pimoroni-2.8", game=1, three=1).learn().texts()


def at_the_step(words, board="pad", **settings):
    handheld = Handheld(board, **settings)
    for step in range(16):
        handheld.flow.go(handheld.routes.set_lesson(LEFT, step))
        if words in words_of(handheld):
            return handheld
    raise AssertionError(words)


@pytest.mark.parametrize("settings", [{"game": 1, "stack": 1, "slap": 1}, {"game": 2}])
def test_no_step_plays_counts_down_or_ends_while_the_learner_reads(settings):
    handheld = Handheld(**settings).learn()
    for number in range(handheld.screen._lesson.count):
        handheld.flow.go(handheld.routes.set_lesson(LEFT, number))
        screen, position = handheld.screen, position_lines(handheld.table)
        handheld.run_for(70 * SECOND)
        assert (handheld.screen, position_lines(handheld.table)) == (screen, position)
        assert handheld.round.phases.countdown.count == 0


def test_a_race_that_is_lost_says_so_and_is_run_again_more_slowly():
    handheld = at_the_step("a race")
    handheld.left.ready()
    handheld.run_for(3 * SECOND)
    assert handheld.table.size[CENTRE + 1] == 3
    handheld.run_for(6 * SECOND)
    assert "They got there first.Race again!Ready?" in handheld.texts()
    do_as_asked(handheld, handheld.left, 10 * SECOND)
    assert handheld.screen.stage == "praising"


def test_the_tie_waits_for_a_slow_reader_and_starts_again_after_a_discard():
    handheld = at_the_step("agree a tie", game=1)
    first_try = handheld.screen
    handheld.run_for(30 * SECOND)
    assert handheld.screen is first_try
    assert handheld.round.phases.may_tie()
    handheld.left.ready()
    handheld.run_for(2 * SECOND)
    assert handheld.screen is not first_try
    assert "That was a discard" in handheld.texts()


def test_a_slap_that_comes_too_late_is_tried_again():
    handheld = at_the_step("Slap the thin pile", slap=1)
    handheld.left.tap(handheld.left.piles[2])
    handheld.run_for(4 * SECOND)
    assert "Too late! Slap" in handheld.texts()
    assert handheld.round.phases.phase == LIVE


def test_the_lesson_names_a_keyboards_keys():
    board = load_board("pad")
    labels = {board.left.piles[2]: "E", board.left.action: "C"}
    handheld = Handheld(board)
    handheld.context.key_labels = [labels.get(gpio, "") for gpio in handheld.context.controls.gpios]
    handheld.flow.go(handheld.routes.set_lesson(LEFT, 7))
    assert "Hold C andpress E" in handheld.texts()


def test_a_slow_learner_is_not_thrown_out_for_holding_action():
    handheld = at_the_step("far pile")
    handheld.left.pause()
    assert "Hold ACTION and" in handheld.texts()
    handheld.left.pause()
    assert "far pile" in handheld.pick("Resume").texts()


@pytest.mark.parametrize(("board", "one_press"), SCHEMES)
def test_the_pause_gesture_pauses_the_first_step_even_if_its_press_plays_the_card(board, one_press):
    handheld = Handheld(board, one_press=one_press).learn()
    handheld.left.pause()
    assert handheld.pick("Leave the lesson", "Leave for the title").screen_name == "TitleScreen"
    assert "Learn to play" in handheld.labels()


@pytest.mark.parametrize("board", ["pad", "pimoroni-2.8"])
def test_no_stray_presses_leave_the_lesson(board):
    handheld, chance = Handheld(board).pick("Learn to play"), random.Random(1)
    seen = set()
    while handheld.now_us < 200 * SECOND and handheld.screen_name != "LessonEndMenu":
        handheld.left.tap(chance.choice(handheld.board.button_gpios), chance.choice((50, 50, 1300)) * MS)
        seen.add(handheld.screen_name)
    assert {"LessonScreen", "LeaveLessonMenu"} <= seen
    assert "TitleScreen" not in seen
