"""Watches a screen being drawn, and finds text that is clipped, overlaps anything or touches the edge."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageChops, ImageFilter

UPRIGHT, TO_LEFT, TO_RIGHT, TO_TOP = range(4)
_PEN_WIDTH, _PEN_HEIGHT, _PEN_TURN, _PEN_X, _PEN_Y = range(5)
# These run from a text's ink to the edge. The least is for the buttons' marks, and the smallest glass.
LEAST_MARGIN = 2
MARGIN = 4
_CAP_ROWS = 6  # A plate's rounded ends overlap its middle.


@dataclass
class Text:
    words: str
    area: tuple[int, int, int, int]  # left, top, right and bottom
    paper: tuple[int, int]  # the two bytes of a pixel
    drawn: bytes = b""  # its area's pixels


def _crop(panel, pixels, area):
    left, top, right, bottom = area
    stride, length = 2 * panel.width, 2 * (right - left)
    starts = range(top * stride + 2 * left, bottom * stride, stride)
    return b"".join([pixels[start : start + length] for start in starts])


def _is_plain(pixels):
    return pixels == pixels[:2] * (len(pixels) // 2)


def _unlike(picture, pixel):
    """Returns a mask of where the picture differs from that pixel."""
    first, second = ImageChops.difference(picture, Image.new("LA", picture.size, pixel)).split()
    return ImageChops.lighter(first, second).point(lambda difference: 255 * bool(difference))


def _in_the_box(pen, start, end, height):
    """Turns the reader's rectangle into the glass's."""
    across, down, y = pen[_PEN_WIDTH], pen[_PEN_HEIGHT], pen[_PEN_Y]
    return {
        UPRIGHT: (start, y, end, y + height),
        TO_LEFT: (across - y - height, start, across - y, end),
        TO_RIGHT: (y, down - end, y + height, down - start),
        TO_TOP: (across - end, down - y - height, across - start, down - y),
    }[pen[_PEN_TURN]]


class _Watcher:
    def __init__(self, handheld):
        self._panel = handheld.panel
        self._canvas = handheld.context.canvas
        self._before = self._panel.pixels()
        self._composed = []
        self.texts = []
        self.faults = []

    def text(self, words, ink, *font):
        canvas = self._canvas
        start = canvas.box.pen[_PEN_X]
        type(canvas).text(canvas, words, ink, *font)
        height = font[0][256] if font else 16
        area = _in_the_box(canvas.box.pen, start, canvas.box.pen[_PEN_X], height)
        words = words if isinstance(words, str) else words.decode()
        if words:
            self._composed.append(Text(words, area, tuple(ink.paper.to_bytes(2, "little"))))

    def window(self, x, y, width, height):
        area = (x, y, x + width, y + height)
        after = self._panel.pixels()
        is_plain = (_is_plain(_crop(self._panel, pixels, area)) for pixels in (self._before, after))
        if height != _CAP_ROWS and not any(is_plain):
            self.faults.append(f"{[text.words for text in self._composed]} at {area} is drawn over something")
        self._before = after
        for text in self._composed:
            left, top, right, bottom = text.area
            self._add(Text(text.words, (x + left, y + top, x + right, y + bottom), text.paper), after)
        self._composed = []

    def _add(self, text, pixels):
        """Pieces that follow each other along a line are one text."""
        if self.texts and self.texts[-1].paper == text.paper:
            last = self.texts[-1]
            both = (*map(min, last.area[:2], text.area[:2]), *map(max, last.area[2:], text.area[2:]))
            along_a_row = last.area[1::2] == text.area[1::2]
            along_a_column = last.area[::2] == text.area[::2] and both[2] - both[0] == 16
            if (along_a_row or along_a_column) and _size(both) == _size(last.area) + _size(text.area):
                text = Text(self.texts.pop().words + text.words, both, text.paper)
        text.drawn = _crop(self._panel, pixels, text.area)
        self.texts.append(text)


def _size(area):
    return (area[2] - area[0]) * (area[3] - area[1])


@lru_cache(4096)  # Most texts are on many screens.
def _inspect(size, paper, as_drawn, with_a_border):
    """Returns the box around a text's ink, whether it is drawn over, and whether it touches anything."""
    drawn = Image.frombytes("LA", size, as_drawn)
    around = Image.frombytes("LA", (drawn.width + 2, drawn.height + 2), with_a_border)
    ink = _unlike(drawn, paper)
    box = ink.getbbox()
    is_drawn_over = around.crop((1, 1, 1 + drawn.width, 1 + drawn.height)).crop(box) != drawn.crop(box)
    own = Image.new("L", around.size)
    own.paste(ink, (1, 1))
    others = ImageChops.subtract(_unlike(around, paper), own)
    touches = ImageChops.darker(others, own.filter(ImageFilter.MaxFilter(3))).getbbox() is not None
    return box, is_drawn_over, touches


def _faults_of(text, picture, margin):
    left, top, right, bottom = text.area
    with_a_border = picture.crop((left - 1, top - 1, right + 1, bottom + 1)).tobytes()
    box, is_drawn_over, touches = _inspect(
        (right - left, bottom - top), text.paper, text.drawn, with_a_border
    )
    if not box:
        return
    ink_left, ink_top, ink_right, ink_bottom = box
    gap = min(
        left + ink_left, top + ink_top, picture.width - left - ink_right, picture.height - top - ink_bottom
    )
    if gap < margin:
        yield f"{text.words!r} is {gap} from the edge"
    if is_drawn_over:
        yield f"{text.words!r} is drawn over"
    elif touches:
        yield f"{text.words!r} at {text.area} touches something"


def faults_in_the_text(handheld, draw=None):
    """It draws the screen again, or else watches what `draw` adds. It raises if any text is cut short."""
    canvas, panel = handheld.context.canvas, handheld.panel
    handheld.finish_drawing()
    watcher = _Watcher(handheld)
    log_window, panel.on_window, canvas.text = panel.on_window, watcher.window, watcher.text
    try:
        with handheld.refusing_to_cut():
            (draw or handheld.dispatcher.draw)()
    finally:
        panel.on_window = log_window
        del canvas.text
    assert watcher.texts or draw
    picture = Image.frombytes("LA", (panel.width, panel.height), panel.pixels())
    for text in watcher.texts:
        left, top, right, bottom = text.area
        near_an_edge = min(left, picture.width - right) < 6 or (
            panel.height == 320 and min(top, 320 - bottom) < 6
        )
        is_a_mark = near_an_edge and min(right - left, bottom - top) <= 16 and len(text.words) <= 6
        margin = LEAST_MARGIN if is_a_mark or panel.height < 240 else MARGIN
        watcher.faults += _faults_of(text, picture, margin)
    return watcher.faults
