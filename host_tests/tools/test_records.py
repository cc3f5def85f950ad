"""`spit replay`: the worked cases, and records as people type them."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spit.rules.record import position_lines, replay_lines
from spit_tools import cli
from spit_tools.errors import InputError
from spit_tools.records import parse_record, replay_file
from spit_tools.typed_text import MAX_BYTES
from support.typed_files import WAYS_OF_SAVING

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.spit"))
RECORD = """\
rules classic stack  # a comment
left 5H | 2C 9D | - | 3S KS+KD | QC
right 8S | 4D | 6C | TH | AS
centre 7C | 3D JH
reserves AC 2D | -
moves L5 R1! spit
"""
REPLAYED = [
    "rules classic stack",
    "left 5H | 9D | - | 3S KS+KD | 2C",
    "right - | 4D | 6C | TH | AS",
    "centre 7C 8S | 3D JH QC",
    "reserves AC 2D | -",
    "refused 3",
    "status playing",
]


def replay(text):
    return replay_lines(*parse_record(text, "game.spit"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_case(case, capsys):
    assert cli.main(["replay", str(case)]) == 0
    assert capsys.readouterr().out == case.with_suffix(".out").read_text()


def test_every_expected_output_has_its_record():
    outputs = (Path(__file__).parents[1] / "cases").glob("*.out")
    assert sorted(output.with_suffix(".spit") for output in outputs) == CASES != []


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
def test_a_record_reads_the_same_however_it_was_saved(way, tmp_path):
    (tmp_path / "game.spit").write_bytes(WAYS_OF_SAVING[way](RECORD))
    assert replay_file(tmp_path / "game.spit") == REPLAYED


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("TH", "10H"),
        ("TH", "10\u2665\ufe0f"),
        ("2C 9D", "2\u2663 9\u2662"),
        ("AS", "a\u2660"),
        ("centre", "Center"),
        (" | ", "|"),
        ("KS+KD", "KS + KD"),
        ("-", "\u2013"),
        ("moves L5 ", "moves L5\nmoves -\nmoves "),
    ],
)
def test_other_spellings(usual, other):
    assert replay(RECORD.replace(usual, other)) == REPLAYED


def test_the_position_may_be_written_in_any_order():
    assert replay("\n".join(reversed(RECORD.splitlines()))) == REPLAYED


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("8S", "5H", "line 3: the card 5H is repeated: it is already on line 2"),
        ("AC", "10h", "line 5: the card TH is repeated"),
        ("centre", "centr", "line 4: unknown word `centr`. Did you mean `centre`?"),
        ("stack", "stak", "line 1: unknown house rule `stak`. Did you mean `stack`?"),
        ("classic", "clasic", "line 1: unknown game `clasic`. Did you mean `classic`?"),
        ("classic", "", "line 1: the game comes first"),
        ("stack", "quick", "line 1: a record has only one game"),
        ("stack", "three", "line 1: `three` is a house rule of Quick"),
        ("classic stack", "speed three", "line 1: `three` is a house rule of Quick, not of Speed"),
        ("R1!", "RP!", "line 6: unknown move `RP!`"),
        ("stack", "slap", "line 1: slap, one hand and rounds"),
        ("stack", "one hand", "line 1: slap, one hand and rounds"),
        (" | QC", "", "line 2: `left` needs 5 piles, with `|` between them, but has 4"),
        ("7C", "7C | 7D", "line 4: `centre` needs 2 piles"),
        ("| - |", "| |", "line 2: pile 3 is blank"),
        ("| - |", "| - 7D |", "line 2: `-` is not a card"),
        ("5H", "1H", "line 2: `1H` is not a card"),
        ("KS+KD", "KS+", "line 2: `KS+` is not a card"),
        ("3S KS+KD", "KS+KD 3S", "line 2: `KS+KD` is a face-up stack"),
        ("3D JH", "3D+JH", "line 4: `3D+JH` is a face-up stack"),
        ("classic", "quick", "line 5: Quick has `draw` and `discard`"),
        ("reserves", "draw", "line 5: Classic has `reserves`"),
        ("reserves", "center", "line 5: there is a `centre` line already, line 4"),
        ("L5", "L6", "line 6: unknown move `L6`"),
        ("spit", "spti", "line 6: unknown move `spti`. Did you mean `spit`?"),
        ("spit", "spit!", "line 6: unknown move `spit!`"),
        ("right", "# right", "game.spit: there is no `right` line"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_cause(good, bad, message):
    with pytest.raises(InputError, match=r"^game\.spit") as refusal:
        replay(RECORD.replace(good, bad))
    assert message in str(refusal.value)


def test_two_empty_layouts():
    with pytest.raises(InputError, match="line 3: both layouts are empty"):
        replay("rules quick\nleft -|-|-|-|-\nright -|-|-|-|-\ncentre -|-")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no `rules` line"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0\0\0", "not a text file"),
        (b"rules\0 classic\n\n", "not a text file"),
        (b"#" * (MAX_BYTES + 1), "over 1 MB"),
        (b"\x1b[2J" + b"x" * 900_000, "unknown word `?[2Jxxx"),
        (None, "no such file"),
    ],
    ids=["empty", "picture", "stray zero", "huge", "one long word", "missing"],
)
def test_the_wrong_file_gets_one_short_line_and_status_2(content, message, tmp_path, capsys):
    path = tmp_path / "game.spit"
    if content is not None:
        path.write_bytes(content)
    assert cli.main(["replay", str(path)]) == 2
    out, err = capsys.readouterr()
    assert (out, message in err, len(err) < len(str(path)) + 200) == ("", True, True)


def test_a_folder(tmp_path):
    with pytest.raises(InputError, match="it is a folder"):
        replay_file(tmp_path)


def test_a_record_of_the_largest_size(tmp_path):
    extra_moves = (MAX_BYTES - len(RECORD) - len("moves")) // 3
    (tmp_path / "long.spit").write_bytes(f"{RECORD}moves{' LD' * extra_moves}".encode())
    refused = replay_file(tmp_path / "long.spit")[-2]
    assert refused.split()[1:] == [str(number) for number in range(3, 4 + extra_moves)]


WORDS = [
    *RECORD.split(),
    "quick",
    "three",
    "draw",
    "discard",
    "tie",
    "LD",
    "LP",
    "speed",
    "+",
    "\n",
    "\0",
    "10\u2660",
    "",
]


@st.composite
def mangled_records(draw):
    words = draw(st.sampled_from(CASES)).read_text().replace("\n", " \n ").split(" ")
    for _ in range(draw(st.integers(0, 3))):
        words[draw(st.integers(0, len(words) - 1))] = draw(st.sampled_from(WORDS) | st.text(max_size=3))
    return " ".join(words)


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(mangled_records() | st.text())
def test_any_text_is_refused_or_gives_a_position_that_reads_back(text):
    try:
        table, moves = parse_record(text, "fuzz")
    except InputError as error:
        assert str(error).startswith("fuzz")
        return
    position = replay_lines(table, moves)[:-2]
    assert position_lines(parse_record("\n".join(position), "again")[0]) == position


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(mark=st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]), noise=st.binary())
def test_random_bytes_are_refused_by_name(mark, noise, tmp_path_factory):
    path = tmp_path_factory.getbasetemp() / "noise.spit"
    path.write_bytes(mark + noise)
    with pytest.raises(InputError, match=r"noise\.spit"):
        replay_file(path)
