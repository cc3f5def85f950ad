"""Writes art.bin and pictures.bin. The firmware's draw/art.py describes the first, and names its signs."""

import string
import struct

from PIL import Image, ImageDraw

from spit.rules.cards import RANKS, SUITS
from spit_tools.art import pictures
from spit_tools.art.shapes import shape
from spit_tools.art.typeface import BOLD, HEAVY_ITALIC, SEMIBOLD, typeface
from spit_tools.locate import FIRMWARE_DIR

Glyphs = dict[int, Image.Image]

_SIGNS = ("circle", "triangle", "square", "star", "plus", "cross", "wait", "right", "left")
_MORE_SIGNS = ("tick", "cards")
_OVERSAMPLE = 8


def _cell(picture: Image.Image, size: tuple[int, int], at: tuple[int, int]) -> Image.Image:
    cell = Image.new("L", size)
    cell.paste(picture, at)
    return cell


def _letter(text: str, style: str, size: int, height: int, baseline: int) -> Image.Image:
    font = typeface(style, size)
    cell = Image.new("L", (max(round(font.getlength(text)), int(font.getbbox(text)[2])), height))
    ImageDraw.Draw(cell).text((0, baseline), text, 255, font, anchor="ls")
    return cell


def _small() -> Glyphs:
    text = string.ascii_letters + string.digits + "!'()+,-./:;<?"
    glyphs = {ord(letter): _letter(letter, SEMIBOLD, 17, 16, 12) for letter in text}
    glyphs[ord(" ")] = Image.new("L", (4, 16))
    signs = (
        dict(enumerate(_SIGNS, 1)) | dict(enumerate(_MORE_SIGNS, 14)) | {17: "sun", 18: "moon", 19: "down"}
    )
    glyphs |= {code: _cell(shape(name, 12, 12), (12, 16), (0, 0)) for code, name in signs.items()}
    return glyphs | {16: _cell(shape("battery", 20, 12), (20, 16), (0, 0)), 20: shape("finish", 8, 16)}


def _large_letters(text: str) -> Glyphs:
    return {ord(letter): _letter(letter, BOLD, 28, 24, 21) for letter in text}


def _large() -> Glyphs:
    """The digits, and the table's calls as one glyph each, squeezed to fit a plate."""
    calls = [_letter(call, HEAVY_ITALIC, 26 * 4, 24 * 4, 21 * 4) for call in ("SPIT!", "SLAP!", "OUT!")]
    squeezed = [call.resize((44, 24), Image.Resampling.BOX) for call in calls]
    return _large_letters(string.digits + "SPIT!") | dict(enumerate(squeezed, 1))


def _headlines() -> Glyphs:
    glyphs = _large_letters(string.ascii_uppercase + string.digits + "!?'-.")
    return glyphs | {ord(" "): Image.new("L", (8, 24)), 1: shape("up", 24, 24)}


def _rank(rank: str) -> Image.Image:
    """29 pixels tall, and squeezed where it is wider than its 24."""
    large = _letter("10" if rank == "T" else rank, BOLD, 41 * _OVERSAMPLE, 36 * _OVERSAMPLE, 31 * _OVERSAMPLE)
    box = large.getbbox()
    assert box is not None
    width = min(23, round((box[2] - box[0]) / _OVERSAMPLE))
    narrow = large.crop((box[0], 0, box[2], large.height)).resize((width, 36), Image.Resampling.BOX)
    cell = _cell(narrow, (24, 36), ((24 - width) // 2, 0))
    if rank in "69":
        cell.paste(255, (3, 33, 21, 36))
    return cell


def _back(width: int, height: int) -> Image.Image:
    back = Image.new("L", (width, height))
    for x in range(0, width, 12):
        for y in range(0, height, 12):
            back.paste(shape("D", 10, 10), (x + 1, y + 1))
    return back


def _suits(height: int, y: int) -> list[Image.Image]:
    return [*(_cell(shape(suit, 11, 12), (12, height), (1, y)) for suit in SUITS), _back(12, height)]


def _face_parts() -> list[Image.Image]:
    return [*map(_rank, RANKS), _back(24, 36), *_suits(36, 3)]


def _upright_faces() -> bytes:
    return b"".join(map(_two_bits, _face_parts()))


def _turned_faces() -> bytes:
    turned = [part.rotate(-90, expand=True) for part in _face_parts()]
    return b"".join(map(_two_bits, turned + _suits(24, 6)))


def _logo() -> Glyphs:
    """In five slices, each small enough for the firmware's canvas."""
    logo = _letter("SPIT!", HEAVY_ITALIC, 68, 52, 50)
    cuts = [logo.width * index // 5 for index in range(6)]
    return {ord(name): logo.crop((cuts[i], 0, cuts[i + 1], 52)) for i, name in enumerate("SPIT!")}


def _two_bits(picture: Image.Image) -> bytes:
    levels = [(ink + 42) // 85 for ink in picture.tobytes()]
    return bytes(a | b << 2 | c << 4 | d << 6 for a, b, c, d in zip(*[iter(levels)] * 4, strict=True))


def _font(glyphs: Glyphs) -> bytes:
    index = [0] * 128
    body = bytearray()
    for code, picture in sorted(glyphs.items()):
        index[code] = 258 + len(body)
        body.append(picture.width)
        body += _two_bits(picture.transpose(Image.Transpose.TRANSPOSE))
    return struct.pack("<128HH", *index, next(iter(glyphs.values())).height) + body


if __name__ == "__main__":
    path = FIRMWARE_DIR / "spit" / "draw" / "art.bin"
    small, large, logo, headlines = (_font(glyphs()) for glyphs in (_small, _large, _logo, _headlines))
    pieces = (small, large, _upright_faces(), logo, headlines, _turned_faces())
    path.write_bytes(b"".join(struct.pack("<H", len(piece)) + piece for piece in pieces))
    print(f"wrote {path.name}: {path.stat().st_size} bytes")
    pictures.write()
