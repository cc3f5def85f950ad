"""On every glass no text is clipped, overlaps anything or touches the edge, however long it gets."""

import ast
import re

import pytest

from spit.play.opponents import OPPONENTS, STEPS, STEPS_EACH
from spit.rules.cards import LEFT, RIGHT
from spit_tools.locate import FIRMWARE_DIR
from support.glasses import EVERY_GLASS, with_labels
from support.legibility import faults_in_the_text
from support.screen_scenes import SCREENS
from support.simulated_handheld import SECOND, Handheld
from support.table_scenes import TABLES

# These are as wide as a label may be, and differ between the seats.
WIDEST_LABELS = ("WWWM", "MWWW", "WMWW", "WWMW", "QWWW", "WQWW")
NARROW = {name: board for name, board in EVERY_GLASS.items() if name.startswith(("square", "strip"))}
BOARDS = EVERY_GLASS | {
    f"{name}, widest": with_labels(board, *WIDEST_LABELS) for name, board in NARROW.items()
}
LONGEST_NAME = max(range(len(OPPONENTS)), key=lambda each: len(OPPONENTS[each].name))
every_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
every_glass = pytest.mark.parametrize("board", EVERY_GLASS.values(), ids=EVERY_GLASS)


def assert_legible(handheld):
    assert faults_in_the_text(handheld) == [], handheld.screen_name


def with_a_low_battery(handheld):
    handheld.context.battery_low = True
    return handheld


@every_board
def test_every_scene(board):
    seen, faults = set(), []
    for name, scene in (SCREENS | TABLES).items():
        handheld = with_a_low_battery(scene(board))
        faults += [f"{name}: {fault}" for fault in faults_in_the_text(handheld)]
        seen.add(handheld.screen_name)
    assert faults == []
    assert seen == set(handheld.screen_names())


def walk_the_rows(handheld):
    for _ in handheld.screen.rows:
        assert_legible(handheld)
        handheld.left.tap(handheld.left.next)


@every_glass
def test_every_row_with_its_help_and_every_choice(board):
    handheld = Handheld(board, game=1, looks_won=255).give(1, name="Hannah")
    settings = handheld.saved.settings
    walk_the_rows(handheld)
    for label in ["Length"] * 3 + ["Game"] + ["Length"] * 3 + ["Game"] + ["Length"] * 4 + ["Game"]:
        assert_legible(handheld.pick(label))
    walk_the_rows(handheld.open_menu())
    for menu in ("Game and house rules", "Waits", "Handheld"):
        walk_the_rows(handheld.pick(menu))
        for label in [label for label in handheld.labels() if label not in ("Version", "Back")]:
            before = dict(settings)
            assert_legible(handheld.pick(label))
            assert settings != before
            while settings != before:
                assert_legible(handheld.pick(label))
        handheld.pick("Back")
    for label in [handheld.pick("Even up").labels()[3]] * 8:
        assert_legible(handheld.pick(label))


def at_their_largest(handheld):
    largest = {
        name: [(1 << 32) - 1] * (len(counts) or 99) for name, counts in handheld.profile().statistics.items()
    }
    for slot in range(6):
        handheld.give(slot, name="Hannah", **largest)
    return handheld


def sentences_in(package):
    """Returns the plain strings that start as a sentence does, apart from docstrings."""
    trees = [ast.parse(path.read_text()) for path in (FIRMWARE_DIR / "spit" / package).glob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    return [text for text in constants if isinstance(text, str) and re.match(r"[A-Z][a-z].* [^\n]*$", text)]


@every_glass
def test_every_sentence_fits_a_line_whether_or_not_a_scene_shows_it(board):
    """A scene shows only one of a line's wordings."""
    handheld = Handheld(board)
    width_of, room = (
        handheld.sandbox.load("spit.draw.lettering").width_of,
        handheld.context.geometry.line_width,
    )
    sentences = [text for package in ("screens", "shell", "state") for text in sentences_in(package)]
    assert "It counts as a loss" in sentences
    assert [text for text in sentences if width_of(text) > room] == []


@every_glass
def test_the_largest_statistics(board):
    handheld = at_their_largest(Handheld(board)).open_menu().pick("Statistics")
    for _ in range(9):
        assert_legible(handheld.pick("Next page"))
    assert_legible(handheld.pick("Reset"))


@every_glass
def test_every_medal_on_the_shelf_and_when_it_is_new(board):
    handheld = Handheld(board, game=1, points=0).give(name="Hannah").open_menu().pick("Medals")
    for _ in range(20):
        assert_legible(handheld.pick("Next medal"))
    handheld.pick("Back", "Back").start().win(LEFT)
    numbers = 0
    for medal in handheld.sandbox.load("spit.state.medals").MEDALS:
        numbers |= 1 << medal.number
        handheld.flow.go(handheld.routes.new_medals(0, numbers))
        assert_legible(handheld)
        assert medal.how[1:].replace(" ", "") in handheld.texts().replace(" ", "")


@every_glass
@pytest.mark.parametrize("settings", [{}, {"even_up": 5}, {"game": 2, "slap": 1, "points": 2}], ids=str)
def test_the_widest_name_on_the_table_and_the_results(board, settings):
    handheld = Handheld(board, **settings).give(0, name="Hannah").give(1, name="Hannah").start()
    assert_legible(handheld)
    assert_legible(handheld.win(LEFT))
    handheld.again().round.referee.lockouts.strikes[LEFT] = 5
    assert_legible(handheld.win(LEFT))
    assert_legible(handheld.press_on())


@pytest.mark.parametrize(
    ("name", "opponent"),
    [(name, LONGEST_NAME) for name in EVERY_GLASS]
    + [
        (name, each) for name in ("square", "strip") for each in range(len(OPPONENTS)) if each != LONGEST_NAME
    ],
)
def test_each_opponent_from_the_ladder_to_the_last_round(name, opponent):
    board = EVERY_GLASS[name]
    for winner, settings in ((LEFT, {"game": 1}), (RIGHT, {"game": 2})):
        handheld = Handheld(board, step=opponent * STEPS_EACH + 2, rounds_helped=3, **settings)
        handheld.give(step_wins=[999] * STEPS, step_losses=[999] * STEPS, streak=[5000, 0])
        assert OPPONENTS[opponent].description.replace(" ", "") in handheld.pick("1 player").texts().replace(
            " ", ""
        )
        assert_legible(handheld)
        assert OPPONENTS[opponent].name in handheld.pick("Play!").until_live().texts()
        assert_legible(handheld)
        while handheld.screen_name != "WinnerScreen":
            handheld.left.ready()
            for recap in handheld.until_live().round.referee.recaps.of:
                recap.add_reaction(7888)
                recap.races_won = recap.races_lost = recap.longest_run = recap.misses = 1000
            handheld.win(winner).run_for(3 * SECOND)
            assert_legible(handheld)
        assert_legible(handheld.press_on())


@every_glass
@pytest.mark.parametrize(
    "notice",
    [
        "Newer save set aside",
        "Damaged save set aside",
        "Can't save: storage is full",
        "Your old save is back",
    ],
)
def test_the_notices_about_the_save(board, notice):
    handheld = Handheld(board, game=1).start().win(LEFT)
    handheld.saved.notice = notice
    assert_legible(handheld)
    handheld.flow.go(handheld.routes.title())
    assert_legible(handheld)


@every_glass
def test_a_very_long_match(board):
    handheld = Handheld(board).start()
    handheld.saved.match.rounds_played = 887
    assert_legible(handheld.win(LEFT))
    assert_legible(handheld.restarted())
    assert_legible(handheld.restarted().start())


def part_of(handheld, kind):
    return [part for part in handheld.screen.view._parts if type(part).__name__ == kind]


def faults_in_a_part(handheld, part, places):
    def draw():
        for index in reversed(range(places.count)):
            part.observe(index)
            part.compose(index)
            part.canvas.show()

    for index in range(places.count):
        part.canvas.begin(places.box(index), handheld.sandbox.load("spit.draw.inks").TEXT.paper)
        part.canvas.show()
    return faults_in_the_text(handheld, draw)


@every_board
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"one_press": 0, "computer": 2},
        {"one_press": 0},
        {"seating": 1, "computer": 1},
        {"three": 1},
        {"three": 1, "seating": 1},
    ],
    ids=str,
)
def test_every_message_and_status_of_the_table(board, settings):
    handheld = Handheld(board, game=1, **settings)
    with handheld.refusing_to_cut():
        handheld.start().until_live()
    handheld.table.layout_size[LEFT] = handheld.table.layout_size[RIGHT] = 48
    handheld.screen.recent.late_ms[:] = [888, 888]
    assert_legible(handheld)
    (statuses,) = part_of(handheld, "Statuses")
    for style in [0, *handheld.sandbox.load("spit.table.statuses")._WORDS]:
        statuses._news = lambda _, style=style: style
        assert faults_in_a_part(handheld, statuses, statuses.table_map.statuses) == []
    late = handheld.sandbox.load("spit.table.table_map").LATE
    for lines in part_of(handheld, "Lines"):
        for seat, topics in enumerate(lines._reader.words):
            for topic in topics:
                lines._seat = LEFT if topic == late else seat
                lines._choose_topic = lambda topic=topic: topic
                assert faults_in_a_part(handheld, lines, lines._reader.lines) == []


@every_board
def test_every_step_of_every_lesson_is_whole(board):
    seen = set()
    for one_press in (1, 0) if board.left.next else (1,):
        for settings in (
            {"nowrap": 1, "slap": 1, "one_hand": 1},
            {"game": 1, "stack": 1, "three": 1 - one_press},
            {"game": 2},
        ):
            handheld = Handheld(board, one_press=one_press, **settings)
            handheld.flow.go(handheld.routes.set_lesson(LEFT))
            for number in range(handheld.screen._lesson.count):
                handheld.flow.go(handheld.routes.set_lesson(number % 2, number))
                if (handheld.screen.exercise.says, handheld.lesson_asks()) in seen:
                    continue
                seen.add((handheld.screen.exercise.says, handheld.lesson_asks()))
                assert_legible(handheld)
                handheld.screen.stage = "asking"
                shown = "".join(handheld.texts().split())
                for words in (handheld.screen.exercise.says, handheld.lesson_asks().split("}")[-1]):
                    assert "".join(words.split()) in shown
                handheld.flow.go(handheld.routes.set_lesson(number % 2, number, 1))
                assert "".join(handheld.screen.exercise.again.split()) in "".join(handheld.texts().split())


@pytest.mark.parametrize(
    ("mischief", "fault"),
    [
        (lambda painter, inks: painter.line(0, "Top"), "from the edge"),
        (lambda painter, inks: painter.line(40, "On a row"), "over something"),
        (lambda painter, inks: painter.fill(0, 12, 320, 2, inks.ALARM.paper), "is drawn over"),
        (lambda painter, inks: painter.fill(131, 1, 60, 6, inks.ALARM.paper), "touches"),
    ],
)
def test_a_planted_fault_is_found(mischief, fault):
    handheld = Handheld().open_menu()

    def draw():
        handheld.dispatcher.draw()
        mischief(handheld.screen.painter, handheld.sandbox.load("spit.draw.inks"))

    assert fault in " ".join(faults_in_the_text(handheld, draw))
