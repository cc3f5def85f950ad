"""`spit.library`, held to the rules that it is built on and to its page in the manual."""

import copy
import pickle
import random
import re
from pathlib import Path

import pytest

import spit.library
from spit.library import Card, IllegalMoveError, Match, Move, NotationError, Position
from spit.library.notation import MOVES
from spit.rules import match as pico_match
from spit.rules.games import GAMES, HOUSE_RULES, QUICK, THREE
from spit.rules.record import position_lines
from spit_tools.boards import load_board
from spit_tools.build import loose_files
from spit_tools.records import replay_file
from spit_tools.web.port_files import device_files

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```\s+```text\n(.*?)```", PAGE, re.DOTALL)
CASES = sorted((ROOT / "host_tests" / "cases").glob("*.spit"))
RULES = [game.name for game in GAMES] + [
    " ".join([game.name, *(rule.name for rule in HOUSE_RULES if game.allows(rule.flag))]) for game in GAMES
]
RECORD = """\
rules quick stack
left 6H | 2C 9D | - | KS | KD
right 2S | 2D | 2H | QH | QS
centre 4C 7C | 3D 5H
draw AC AD AH
"""


def played_out(position, chance):
    while moves := position.legal_moves():
        position.push(chance.choice(moves))
    return position


def outcome(position, move):
    after = position.copy()
    try:
        after.push(move)
    except IllegalMoveError:
        return None
    return str(after), after.is_over()


@pytest.mark.parametrize(("code", "output"), EXAMPLES, ids=["a bot", "a question"])
def test_an_example_prints_what_the_page_says(code, output, capsys):
    exec(code, {})
    assert capsys.readouterr().out == output


def test_the_page_has_every_public_name():
    classes = (Match, Position, Card, Move)
    names = [*spit.library.__all__, *(name for kind in classes for name in vars(kind) if name[0] != "_")]
    assert [name for name in names if not re.search(rf"`(Position\.)?{name}[`(]", PAGE)] == []


@pytest.mark.parametrize("rules", RULES)
def test_the_legal_moves_reach_each_outcome_that_the_rules_allow_once(rules):
    chance = random.Random(1)
    choices = [move for move in MOVES.values() if move not in ("LP", "RP")]
    for seed in range(4):
        position = Match(rules, seed=seed).position
        while not position.is_over():
            legal = position.legal_moves()
            reached = [outcome(position, move) for move in legal]
            assert len(set(reached)) == len(reached)
            assert set(reached) == {outcome(position, move) for move in choices} - {None}
            for side in ("left", "right"):
                assert position.legal_moves(side) == [move for move in legal if move.side == side]
            position.push(chance.choice(legal))
        assert position.legal_moves() == []


@pytest.mark.parametrize("rules", RULES)
def test_a_match_is_played_to_a_winner_and_each_round_reads_back(rules, tmp_path):
    match, chance = Match(rules, seed=3, length=3), random.Random(1)
    while not match.winner():
        position = played_out(match.position, chance)
        ending = str(position)
        match.finish_round()
        assert str(position) == str(Position.from_record(position.record())) == ending
        (tmp_path / "round.spit").write_text(position.record())
        assert replay_file(tmp_path / "round.spit")[:-1] == [*ending.splitlines(), "refused -"]
    scores = {side: match.score(side) for side in ("left", "right")}
    if rules.startswith("classic"):
        assert (sum(scores.values()), min(scores, key=scores.get)) == (52, match.winner())
    else:
        assert scores[match.winner()] == 3 > min(scores.values())
    with pytest.raises(IllegalMoveError, match="the match is over"):
        match.finish_round()


def ended(rules, how):
    matches = (Match(rules, seed=seed, length=100) for seed in range(1000))
    return next(match for match in matches if how(played_out(match.position, random.Random(1))))


@pytest.mark.parametrize("side", ["left", "right"])
def test_a_slap_takes_its_pile_in_classic_and_a_point_in_speed(side):
    match = ended("classic", lambda position: len(position.centre()[0]) > len(position.centre()[1]))
    scores = {}
    for pile in (0, 1, None):
        twin = match.copy()
        twin.finish_round(side, pile)
        scores[pile] = twin.score(side)
    larger, smaller = map(len, match.position.centre())
    assert scores[0] - (larger - smaller) == scores[1] == scores[None]
    match = ended("speed", lambda position: position.winner() == side and not position.is_blocked())
    match.finish_round(side)
    assert match.score(side) == 2


def test_a_slap_that_cannot_be_is_refused():
    match = ended("classic nowrap", Position.is_blocked)
    for slap, message in {
        ("left", 0): "nobody went out",
        ("left", 2): "0 to 1",
        (None, 0): "slapper",
    }.items():
        with pytest.raises(ValueError, match=message):
            match.finish_round(*slap)
    chance = random.Random(1)
    while all(played_out(match.position, chance).centre()) or match.position.is_blocked():
        match.finish_round()
    with pytest.raises(IllegalMoveError, match="a centre pile is empty"):
        match.finish_round("left")


def test_a_seed_deals_what_it_deals_on_a_pico():
    dealt = pico_match.Match()
    dealt.start(2**48 - 1, QUICK | THREE, 1)
    dealt.deal()
    assert str(Match("Quick THREE", seed=2**48 - 1).position).splitlines() == position_lines(dealt.table)
    unseeded = Match()
    assert str(Match(seed=unseeded.seed).position) == str(unseeded.position) != str(Match().position)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_record_leads_where_replay_says(case):
    position = Position.from_record(case.read_text())
    *lines, _, status = case.with_suffix(".out").read_text().splitlines()
    assert str(position).splitlines() == lines
    assert position.is_over() == (status not in ("status playing", "status stuck"))
    assert position.is_blocked() or "blocked" not in case.stem
    assert not position.is_blocked() or all(any(position.layout(side)) for side in ("left", "right"))
    if "won" in status or "tied" in status:
        assert position.winner() == {"left": "left", "right": "right", "tied": None}[status.split()[-1]]


@pytest.mark.parametrize(
    "copier", [lambda it: it.copy(), copy.copy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_goes_its_own_way(copier):
    match = Match(seed=5)
    match.position.push("spit")
    before = match.position.record(), str(match.position), repr(match)
    played_out(copier(match.position), random.Random(1))
    twin = copier(match)
    played_out(twin.position, random.Random(1))
    twin.finish_round()
    assert (match.position.record(), str(match.position), repr(match)) == before
    played_out(match.position, random.Random(1))
    match.finish_round()
    assert (str(twin.position), repr(twin)) == (str(match.position), repr(match))


def test_cards_and_moves_read_well():
    position = Position.from_record(RECORD)
    assert position.layout("left") == [("6H",), ("2C", "9D"), (), ("KS",), ("KD",)]
    assert [(pile[-1].rank, pile[-1].suit) for pile in position.centre()] == [(7, "C"), (5, "H")]
    assert {move: position.describe(move) for move in [*position.legal_moves(), "RP"]} == {
        "L1": "left plays 6H on 7C",
        "L1!": "left plays 6H on 5H",
        "L4": "left stacks KS on KD",
        "L5": "left stacks KD on KS",
        "RD": "right discards 5H",
        "RD!": "right discards 7C",
        "RP": "right draws a penalty card",
    }
    position.push(" l1! ")
    assert (position.moves, Card("10\u2665\ufe0f"), Move("SPIT").side) == (("L1!",), "TH", None)
    assert eval(repr(position)).record() == position.record()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        ("Match('clasic')", NotationError, "`clasic`. Did you mean `classic`?"),
        ("Match('speed three')", NotationError, "`three` is a house rule of Quick"),
        ("Match(7)", TypeError, "`7` is not text"),
        ("Match(seed=-1)", ValueError, "seed must be a whole number from 0 to 281474976710655, not -1"),
        ("Match(seed='7')", ValueError, "not '7'"),
        ("Match('quick', length=0)", ValueError, "length must be a whole number from 1 to 100, not 0"),
        ("Match().finish_round()", IllegalMoveError, "the round is not over"),
        ("Match().score(0)", NotationError, "unknown side `0`"),
        ("Card('1H')", NotationError, "`1H` is not a card"),
        ("Position('rules classic')", TypeError, "use Position.from_record"),
        ("Position.from_record(b'')", TypeError, "not bytes"),
        ("Position.from_record(RECORD + 'moves L6')", NotationError, "line 6: unknown move `L6`"),
        ("position.push('L2')", IllegalMoveError, "L2 is not legal: the legal moves are L1 L1! L4"),
        ("position.describe('spit')", IllegalMoveError, "spit is not legal"),
        ("position.push(None)", TypeError, "`None` is not text"),
        ("position.legal_moves('lft')", NotationError, "Did you mean `left`?"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(call, error, message):
    position = Position.from_record(RECORD)
    with pytest.raises(error, match=re.escape(message)):
        eval(call, globals() | {"position": position})
    assert (str(position), position.moves) == (RECORD + "discard -", ())


def test_neither_a_pico_nor_the_page_gets_the_library():
    names = [*loose_files(load_board("pad"), source=True), *device_files()]
    assert "spit/rules/table.py" in names
    assert [name for name in names if "library" in name] == []
