"""An outside check: Adafruit's driver and displayio must put the same picture on our panel model as ours."""

import threading
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import displayio
import pytest
from adafruit_ili9341 import ILI9341
from adafruit_st7789 import ST7789
from fourwire import FourWire
from PIL import Image, ImageDraw

from spit.rules.record import card_text
from spit.rules.table import Table
from spit_tools.boards import load_board
from spit_tools.sim.panel import Panel
from support.card_reader import SMALL, face, glyph
from support.simulated_handheld import Handheld, copy_position

POSITION = "rules classic; left AS | 6H | TD | QC | 9S; right 2C | KH | 7D | JS | 4C; centre 8H | 5S"
ILI9341_FILE = str(Path(__file__).parents[1] / "tools" / "boards" / "typed" / "ili9341.toml")
HEADING = "Round 1"
FELT, WHITE, BLACK, RED = 0x0C4A38, 0xFFFFFF, 0x10141C, 0xD81E2C

# Importing displayio starts a thread that would interrupt every other test. It is only for auto_refresh.
displayio.background_thread_stop_event.set()


@pytest.fixture(autouse=True)
def no_real_sleep(monkeypatch):
    monkeypatch.setattr("busdisplay.time", SimpleNamespace(monotonic=time.monotonic, sleep=lambda _: None))


class PanelBus(FourWire):
    """Adafruit's driver has its own clock, so here a second passes between any two sends."""

    def __init__(self, panel):
        self._panel = panel
        self._now_us = 0
        self._lock = threading.Lock()

    def reset(self):
        pass

    def _release(self):
        pass

    def _free(self):
        return not self._lock.locked()

    def _begin_transaction(self):
        return self._lock.acquire(blocking=False)

    def _end_transaction(self):
        self._lock.release()

    def _send(self, data_type, chip_select, data):
        self._now_us += 1_000_000
        self._panel.write(data_type, bytes(data), self._now_us)


def tile(shades, x, y, ink, paper, see_through=False):
    bitmap = displayio.Bitmap(shades.width, shades.height, 4)
    for index, shade in enumerate(shades.tobytes()):
        bitmap[index] = shade
    palette = displayio.Palette(4)
    for thirds in range(4):
        parts = zip(ink.to_bytes(3), paper.to_bytes(3), strict=True)
        palette[thirds] = bytes((one * thirds + other * (3 - thirds)) // 3 for one, other in parts)
    if see_through:
        palette.make_transparent(0)
    return displayio.TileGrid(bitmap, pixel_shader=palette, x=x, y=y)


def card_shape():
    shape = Image.new("L", (40, 44))
    for top, inset in enumerate((3, 1, 1, 0)):
        ImageDraw.Draw(shape).rectangle((inset, top, 39 - inset, 43 - top), 3)
    return shape


def by_displayio(driver, width, rotation, cards):
    panel = Panel(width, 240, driver)
    displayio.release_displays()
    common = {"width": width, "height": 240, "auto_refresh": False}
    if driver == "ili9341":
        display = ILI9341(PanelBus(panel), rotation=rotation, **common)
    else:
        # Here Adafruit's rotation counts from portrait, and its square panel starts 80 rows into the RAM.
        display = ST7789(PanelBus(panel), rotation=(270 + rotation) % 360, rowstart=320 - width, **common)
    group = displayio.Group()
    group.append(tile(Image.new("L", (width, 240)), 0, 0, FELT, FELT))
    for text, x, y in cards:
        group.append(tile(card_shape(), x, y, WHITE, FELT, see_through=True))
        group.append(tile(face(text), x + 2, y + 4, RED if text[1] in "DH" else BLACK, WHITE))
    x = 90
    for letter in HEADING:
        group.append(tile(glyph(SMALL, letter), x, 3, WHITE, FELT))
        x += glyph(SMALL, letter).width
    display.root_group = group
    display.refresh()
    displayio.release_displays()
    return panel.image()


@pytest.mark.parametrize("rotation", [0, 180])
@pytest.mark.parametrize("name", ["pad", "waveshare-1.3", ILI9341_FILE], ids=["320", "240", "ili9341"])
def test_displayio_shows_the_same_table(name, rotation):
    board = load_board(name)
    table = copy_position(POSITION, Table())
    upright = Handheld(board).start().card_corners()
    cards = [(card_text(table.top[stack]), *corner) for stack, corner in enumerate(upright[:10])]
    ours = Handheld(replace(board, display=replace(board.display, rotation=rotation))).start()
    painter = ours.sandbox.load("spit.draw.painter").Painter(ours.context.canvas, ours.context.geometry)
    painter.clear()
    painter.text(90, 3, HEADING, ours.sandbox.load("spit.draw.inks").TEXT)
    for stack, slot in enumerate(ours.screen.table_map.slots[:10]):
        slot.paper = -1
        slot.show(table.top[stack])
    assert (
        by_displayio(board.display.driver, board.display.width, rotation, cards).tobytes()
        == ours.image().tobytes()
    )
