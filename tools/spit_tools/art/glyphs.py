"""Draws art.bin, the fonts and the cards' faces. The firmware's draw/art.py has its format and its signs."""

import string
import struct
from itertools import accumulate

from PIL import Image, ImageDraw

from spit.rules.cards import RANKS, SUITS
from spit_tools.art.letters import LETTERS
from spit_tools.art.shapes import shape
from spit_tools.art.typeface import BOLD, HEAVY_ITALIC, SEMIBOLD, typeface
from spit_tools.geometry import faces
from spit_tools.geometry.faces import Run

Glyphs = dict[int, Image.Image]

_SIGNS = {
    **dict(enumerate(("circle", "triangle", "square", "star", "plus", "cross", "wait", "ring", "crown"), 1)),
    **{14: "tick", 15: "cards", 17: "sun", 18: "moon", 19: "down"},
}
_CAPITALS_SHARE = 29 / 41  # of the typeface's size
_OVERSAMPLE = 8
_WITH_NO_CAPITAL = "µÿ"  # in Latin-1, or in this cut of the typeface
_FIT_A_HEADLINE = string.ascii_letters + string.digits + "!?'-."


def _cell(picture: Image.Image, size: tuple[int, int], at: tuple[int, int]) -> Image.Image:
    cell = Image.new("L", size)
    cell.paste(picture, at)
    return cell


def _letter(text: str, style: str, size: int, height: int, baseline: int) -> Image.Image:
    font = typeface(style, size)
    cell = Image.new("L", (max(round(font.getlength(text)), int(font.getbbox(text)[2])), height))
    ImageDraw.Draw(cell).text((0, baseline), text, 255, font, anchor="ls")
    return cell


def _squeezed_letter(text: str, style: str, size: int, height: int, baseline: int) -> Image.Image:
    """What would stick out of the cell, such as a capital's accent, is squeezed toward the baseline."""
    font = typeface(style, size * _OVERSAMPLE)
    left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
    left = min(left, 0)
    width = max(round(font.getlength(text)), right) - left
    above, below = max(-top, baseline * _OVERSAMPLE), max(bottom, (height - baseline) * _OVERSAMPLE)
    large = Image.new("L", (width, above + below))
    ImageDraw.Draw(large).text((-left, above), text, 255, font, anchor="ls")
    cell = Image.new("L", (round(width / _OVERSAMPLE), height))
    for y, rows, part in ((0, baseline, (0, above)), (baseline, height - baseline, (above, large.height))):
        box = (0, part[0], width, part[1])
        cell.paste(large.resize((cell.width, rows), Image.Resampling.BOX, box), (0, y))
    return cell


def _small() -> Glyphs:
    """These are always in the heap."""
    text = string.ascii_letters + string.digits + "!'()+,-./:;<?"
    glyphs = {ord(letter): _letter(letter, SEMIBOLD, 17, 16, 12) for letter in text}
    # At the letters' size and height these would lose their tops, and read as L and J.
    glyphs |= {ord(bracket): _letter(bracket, BOLD, 15, 16, 13) for bracket in "[]"}
    glyphs[ord(" ")] = Image.new("L", (4, 16))
    glyphs |= {code: _cell(shape(name, 12, 12), (12, 16), (0, 0)) for code, name in _SIGNS.items()}
    return glyphs | {16: _cell(shape("battery", 16, 12), (16, 16), (0, 0))}


def _small_alphabet() -> Glyphs:
    small = _small()
    rest = [letter for letter in LETTERS if ord(letter) not in small]
    glyphs = {ord(letter): _squeezed_letter(letter, SEMIBOLD, 17, 16, 12) for letter in rest}
    glyphs[ord("¡")] = _squeezed_letter("¡", SEMIBOLD, 17, 16, 15)  # On the line it would read as an i.
    return glyphs | {ord("?"): small[ord("?")]}


def _large_letters(text: str, percent: int) -> Glyphs:
    """They are capitals, squeezed to that share of their width."""
    large = {
        ord(letter): (_letter if letter in _FIT_A_HEADLINE else _squeezed_letter)(
            letter if letter in _WITH_NO_CAPITAL else letter.upper(), BOLD, 28 * 4, 24 * 4, 21 * 4
        )
        for letter in text
    }
    return {
        code: glyph.resize((round(glyph.width * percent / 400), 24), Image.Resampling.BOX)
        for code, glyph in large.items()
    }


def _calls() -> Glyphs:
    """The countdown's digits, and the table's calls as one glyph each, squeezed to fit a seat's status."""
    calls = [_letter(call, HEAVY_ITALIC, 26 * 4, 24 * 4, 21 * 4) for call in ("SPIT!", "SLAP!", "OUT!")]
    squeezed = [call.resize((40, 24), Image.Resampling.BOX) for call in calls]
    return _large_letters("123", 100) | dict(enumerate(squeezed, 1))


def _counts() -> Glyphs:
    """The countdown's digits, as large as a deck's card can carry. They lean, unlike a card's rank."""
    return {ord(digit): _letter(digit, HEAVY_ITALIC, 41, 32, 31) for digit in "123"}


def _headlines() -> Glyphs:
    """The letters are narrow enough for "ROUND TO TORTOISE" to fit the square glass."""
    glyphs = _large_letters(LETTERS, 86) | _large_letters(string.digits, 100)
    return glyphs | {ord(" "): Image.new("L", (6, 24)), 1: shape("up", 24, 24)}


def _rank(rank: str, run: Run) -> Image.Image:
    """It is 7 pixels less than the run's height, and squeezed where it is too wide."""
    height = run.height
    size = round((height - 7) * _OVERSAMPLE / _CAPITALS_SHARE)
    large = _letter(
        "10" if rank == "T" else rank, BOLD, size, height * _OVERSAMPLE, (height - 5) * _OVERSAMPLE
    )
    box = large.getbbox()
    assert box is not None
    width = min(run.width - 1, round((box[2] - box[0]) / _OVERSAMPLE))
    narrow = large.crop((box[0], 0, box[2], large.height)).resize((width, height), Image.Resampling.BOX)
    cell = _cell(narrow, (run.width, height), ((run.width - width) // 2, 0))
    if rank in "69":
        cell.paste(255, (3, height - 3, run.width - 3, height))
    return cell


def _back(run: Run) -> Image.Image:
    back = Image.new("L", (run.width, run.height))
    for x in range(0, run.width, 12):
        for y in range(run.height % 12 // 2, run.height - 11, 12):
            back.paste(shape("D", 10, 10), (x + 1, y + 1))
    return back


def _ranks(run: Run) -> list[Image.Image]:
    return [*(_rank(rank, run) for rank in RANKS), _back(run)]


def _suits(run: Run, x: int, y: int) -> list[Image.Image]:
    return [*(_cell(shape(suit, 11, 12), (run.width, run.height), (x, y)) for suit in SUITS), _back(run)]


def _face_sets() -> list[bytes]:
    """They are laid out as spit_tools/geometry/faces.py says."""
    small = _ranks(faces.RANKS) + _suits(faces.SUITS, 1, 3)
    sets = (
        small + _ranks(faces.LARGE_RANKS) + _suits(faces.LARGE_SUITS, 1, 3),
        [part.rotate(-90, expand=True) for part in small] + _suits(faces.SUITS_BETWEEN_SIDES, 1, 6),
        small + _suits(faces.SUITS_BETWEEN_ENDS, 6, 0),
    )
    return [b"".join(map(_two_bits, pictures)) for pictures in sets]


def _logo() -> Glyphs:
    """In five slices, each small enough for the firmware's canvas."""
    logo = _letter("SPIT!", HEAVY_ITALIC, 68, 52, 50)
    cuts = [logo.width * index // 5 for index in range(6)]
    return {ord(name): logo.crop((cuts[i], 0, cuts[i + 1], 52)) for i, name in enumerate("SPIT!")}


def _two_bits(picture: Image.Image) -> bytes:
    levels = [(ink + 42) // 85 for ink in picture.tobytes()]
    return bytes(a | b << 2 | c << 4 | d << 6 for a, b, c, d in zip(*[iter(levels)] * 4, strict=True))


def _glyph(picture: Image.Image) -> bytes:
    return bytes([picture.width]) + _two_bits(picture.transpose(Image.Transpose.TRANSPOSE))


def _font(glyphs: Glyphs) -> bytes:
    index = [0] * 128
    body = bytearray()
    for code, picture in sorted(glyphs.items()):
        index[code] = 258 + len(body)
        body += _glyph(picture)
    return struct.pack("<128HH", *index, next(iter(glyphs.values())).height) + body


def _alphabet(glyphs: Glyphs) -> bytes:
    """A code that has no glyph gets a question mark's. Glyphs that are alike are stored once."""
    by_code = [_glyph(glyphs.get(code, glyphs[ord("?")])) for code in range(256)]
    stored = list(dict.fromkeys(by_code))
    offsets = dict(zip(stored, accumulate(map(len, stored), initial=512), strict=False))
    return struct.pack("<256H", *(offsets[glyph] for glyph in by_code)) + b"".join(stored)


def packed() -> bytes:
    small, calls, logo, counts = (_font(glyphs()) for glyphs in (_small, _calls, _logo, _counts))
    headlines, small_alphabet = _alphabet(_headlines()), _alphabet(_small_alphabet())
    side_by_side, facing_sideways, facing_upright = _face_sets()
    pieces = (small, calls, side_by_side, logo, headlines, facing_sideways, facing_upright, small_alphabet)
    return b"".join(struct.pack("<H", len(piece)) + piece for piece in (*pieces, counts))
