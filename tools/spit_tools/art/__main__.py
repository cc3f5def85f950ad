"""Writes art.bin. The firmware's draw/art.py describes the format and names the signs."""

import string
import struct

from PIL import Image, ImageDraw

from spit.rules.cards import RANKS, SUITS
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
    text = string.ascii_letters + string.digits + "!'()+,-./:;?"
    glyphs = {ord(letter): _letter(letter, SEMIBOLD, 17, 16, 12) for letter in text}
    glyphs[ord(" ")] = Image.new("L", (4, 16))
    signs = dict(enumerate(_SIGNS, 1)) | dict(enumerate(_MORE_SIGNS, 14)) | {17: "sun", 18: "moon"}
    glyphs |= {code: _cell(shape(name, 12, 12), (12, 16), (0, 0)) for code, name in signs.items()}
    return glyphs | {16: _cell(shape("battery", 20, 12), (20, 16), (0, 0))}


def _large(text: str = string.digits + "READY" + "SPIT!" + "SLAP!") -> Glyphs:
    return {ord(letter): _letter(letter, BOLD, 28, 24, 21) for letter in text}


def _headlines() -> Glyphs:
    glyphs = _large(string.ascii_uppercase + "!?")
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


def _back() -> Image.Image:
    back = Image.new("L", (36, 36))
    for x in range(4):
        for y in range(4):
            back.paste(shape("D", 8, 8), (2 + 8 * x, 2 + 8 * y))
    return back


def _faces() -> Glyphs:
    glyphs = {ord(rank): _rank(rank) for rank in RANKS}
    glyphs |= {ord(suit): _cell(shape(suit, 11, 12), (12, 36), (1, 3)) for suit in SUITS}
    return glyphs | {ord("#"): _back()}


def _logo() -> Glyphs:
    """In five slices, each small enough for the firmware's canvas."""
    logo = _letter("SPIT!", HEAVY_ITALIC, 68, 52, 50)
    cuts = [logo.width * index // 5 for index in range(6)]
    return {ord(name): logo.crop((cuts[i], 0, cuts[i + 1], 52)) for i, name in enumerate("SPIT!")}


def _pack(glyphs: Glyphs) -> bytes:
    index = [0] * 128
    body = bytearray()
    for code, picture in sorted(glyphs.items()):
        index[code] = 258 + len(body)
        levels = [(ink + 42) // 85 for ink in picture.transpose(Image.Transpose.TRANSPOSE).tobytes()]
        body.append(picture.width)
        body += bytes(a | b << 2 | c << 4 | d << 6 for a, b, c, d in zip(*[iter(levels)] * 4, strict=True))
    font = struct.pack("<128HH", *index, next(iter(glyphs.values())).height) + body
    return struct.pack("<H", len(font)) + font


if __name__ == "__main__":
    path = FIRMWARE_DIR / "spit" / "draw" / "art.bin"
    path.write_bytes(b"".join(_pack(font()) for font in (_small, _large, _faces, _logo, _headlines)))
    print(f"wrote {path.name}: {path.stat().st_size} bytes")
