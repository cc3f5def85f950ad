"""The pixel loops, in viper. Viper checks no index, so those that take a pen refuse to leave its box.

This file goes to the Pico both as source and as kernels_arm.mpy, which not every chip or release can load.
"""

import micropython
from micropython import const

from spit.draw.art import glyph

TYPE_CHECKING = False
if TYPE_CHECKING:

    def ptr8(buffer: object) -> list[int]: ...
    def ptr16(buffer: object) -> list[int]: ...
    def uint(pointer: object) -> int: ...

    class ptr32(list[int]):
        def __init__(self, buffer: object) -> None: ...


# A pen is an array of 16-bit words: the box's size on the panel, its turn, and a place in the turned box.
WIDTH = const(0)
HEIGHT = const(1)
TURN = const(2)
X = const(3)
Y = const(4)

UPRIGHT = const(0)
TO_LEFT = const(1)  # upright for somebody at the left edge
TO_RIGHT = const(2)
TO_TOP = const(3)


@micropython.viper
def clear(out: ptr32, colour: int, count: int) -> int:
    """Fills whole groups of 16 pixels with a colour, so the buffer must have a multiple of 16."""
    start = uint(out)
    colour |= colour << 16
    at = 0
    while at < count + count:
        out = ptr32(start + at)
        out[0] = out[1] = out[2] = out[3] = out[4] = out[5] = out[6] = out[7] = colour
        at += 32
    return 1


@micropython.viper
def fill(pixels: object, pen: object, width: int, height: int, colour: int) -> int:
    out = ptr16(pixels)
    box = ptr16(pen)
    stride = box[WIDTH]
    x = box[X]
    y = box[Y]
    if box[TURN] == TO_LEFT:
        x, y = stride - y - height, x
        width, height = height, width
    elif box[TURN] == TO_RIGHT:
        x, y = y, box[HEIGHT] - x - width
        width, height = height, width
    elif box[TURN] == TO_TOP:
        x, y = stride - x - width, box[HEIGHT] - y - height
    if x < 0 or y < 0 or x + width > stride or y + height > box[HEIGHT]:
        return 0
    while height:
        height -= 1
        at = (y + height) * stride + x
        end = at + width
        while at < end:
            out[at] = colour
            at += 1
    return 1


@micropython.viper
def round_corners(pixels: object, width: int, count: int, colour: int) -> int:
    """Paints the corners of a box of `count` pixels, at least 6 each way."""
    out = ptr16(pixels)
    for index in range(5):
        x = (0x00210 >> 4 * index) & 15
        row = ((0x21000 >> 4 * index) & 15) * width
        out[row + x] = out[row + width - 1 - x] = colour
        out[count - 1 - row - x] = out[count - row - width + x] = colour
    return 1


@micropython.viper
def expand_runs(pixels: object, count: int, palette: object, runs: object) -> int:
    """Writes up to `count` pixels. A run is two bytes: its length, and a place in the palette."""
    out = ptr16(pixels)
    colours = ptr16(palette)
    data = ptr8(runs)
    at = 0
    for run in range(int(len(runs)) >> 1):  # type: ignore[arg-type]
        end = at + data[run + run]
        colour = colours[data[run + run + 1]]
        while at < end and at < count:
            out[at] = colour
            at += 1
    return 1


@micropython.viper
def blend(pixels: object, palette: object, background: int, faint: bool) -> int:
    """Writes a pixel for each red, green, blue and cover, which is how much of 255 hides the background.

    A pixel is RGB565 with its bytes swapped, so that the high one is sent first. A faint one is grey.
    """
    out = ptr16(pixels)
    data = ptr8(palette)
    for index in range(int(len(palette)) >> 2):  # type: ignore[arg-type]
        at = 4 * index
        red, green = data[at], data[at + 1]
        blue, cover = data[at + 2], data[at + 3]
        if faint:
            red = blue = green
            cover >>= 2
        red = (red * cover + (background >> 16) * (255 - cover)) // 255
        green = (green * cover + (background >> 8 & 255) * (255 - cover)) // 255
        blue = (blue * cover + (background & 255) * (255 - cover)) // 255
        out[index] = red & 0xF8 | green >> 5 | (green & 0x1C) << 11 | blue >> 3 << 8
    return 1


@micropython.viper
def measure(font: object, text: object) -> int:
    """Returns the text's width in pixels. It reads the text's UTF-8 as `write` does."""
    data = ptr8(font)
    index = ptr16(font)
    codes = ptr8(text)
    width = position = 0
    for _ in range(int(len(text))):  # type: ignore[arg-type]
        while codes[position] >> 6 == 2:
            position += 1
        code = codes[position]
        position += 1
        if code > 127:
            code = (code & 63) << 6 | codes[position] & 63
        if code < 128 and index[code]:
            width += data[index[code]]
        else:
            width += ptr8(glyph(code, index[128]))[0]
    return width


@micropython.viper
def write(pixels: object, pen: object, font: object, ink: object, text: object) -> int:
    """It leaves the pen at the end of the text."""
    out = ptr16(pixels)
    box = ptr16(pen)
    letters = ptr8(font)
    index = ptr16(font)
    shades = ptr16(ink)
    codes = ptr8(text)
    stride = box[WIDTH]
    rows = box[HEIGHT]
    x = box[X]
    y = box[Y]
    right, bottom = rows, stride
    if box[TURN] == TO_LEFT:
        column, across, down = x * stride + stride - 1 - y, stride, -1
    elif box[TURN] == TO_RIGHT:
        column, across, down = (rows - 1 - x) * stride + y, 0 - stride, 1
    else:
        column, across, down = y * stride + x, 1, stride
        right, bottom = stride, rows
        if box[TURN] == TO_TOP:
            column, across, down = rows * stride - 1 - column, -1, 0 - stride
    down2, down3, down4 = 2 * down, 3 * down, 4 * down
    height = index[128]
    position = 0
    for _ in range(int(len(text))):  # type: ignore[arg-type]
        while codes[position] >> 6 == 2:  # In UTF-8 such a byte belongs to the last character.
            position += 1
        code = codes[position]
        position += 1
        if code > 127:  # Two bytes give all of a Latin-1 code, and more than 255 for any other.
            code = (code & 63) << 6 | codes[position] & 63
        if code < 128 and index[code]:
            data, source = letters, index[code]
        else:
            data, source = ptr8(glyph(code, height)), 0
        columns = data[source]
        x += columns
        if x > right or y + height > bottom:
            return 0
        while columns:
            at = column
            last = source + (height >> 2)
            while source < last:
                source += 1
                bits = data[source]
                if bits == 0 or bits == 255:  # Most are all paper or all ink.
                    shade = shades[bits & 3]
                    out[at] = shade
                    out[at + down] = shade
                    out[at + down2] = shade
                    out[at + down3] = shade
                else:
                    out[at] = shades[bits & 3]
                    out[at + down] = shades[bits >> 2 & 3]
                    out[at + down2] = shades[bits >> 4 & 3]
                    out[at + down3] = shades[bits >> 6]
                at += down4
            column += across
            columns -= 1
    box[X] = x
    return 1
