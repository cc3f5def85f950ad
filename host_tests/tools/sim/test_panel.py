"""The panel model shows what a real one would, and refuses what a real one would garble."""

import random
import struct

import pytest

from spit_tools.sim.panel import Panel, PanelError

LATER_US = 1_000_000
RED, GREEN, BLUE, WHITE = b"\xf8\x00", b"\x07\xe0", b"\x00\x1f", b"\xff\xff"


def send(panel, command, data=b"", now_us=LATER_US):
    panel.write(0, bytes([command]), now_us)
    panel.write(1, data, now_us)


def started(width=320, madctl=0x70):
    panel = Panel(width, 240)
    send(panel, 0x11, now_us=0)
    for command, data in ((0x3A, b"\x55"), (0x36, bytes([madctl])), (0x21, b""), (0x29, b"")):
        send(panel, command, data)
    return panel


def draw(panel, x, y, width, height, pixels):
    send(panel, 0x2A, struct.pack(">HH", x, x + width - 1))
    send(panel, 0x2B, struct.pack(">HH", y, y + height - 1))
    send(panel, 0x2C, pixels)


@pytest.mark.parametrize(
    ("width", "madctl", "origin", "red", "green", "blue"),
    [
        (320, 0x70, (0, 0), (0, 0), (1, 0), (0, 1)),
        (320, 0xB0, (0, 0), (319, 239), (318, 239), (319, 238)),
        (240, 0x70, (0, 0), (0, 0), (1, 0), (0, 1)),
        (240, 0xB0, (80, 0), (239, 239), (238, 239), (239, 238)),
        (320, 0x00, (0, 0), (0, 239), (0, 238), (1, 239)),
        (240, 0xC0, (0, 80), (239, 0), (239, 1), (238, 0)),
    ],
)
def test_madctl_places_pixels_on_the_glass(width, madctl, origin, red, green, blue):
    panel = started(width, madctl)
    windows = []
    panel.on_window = lambda *window: windows.append(window)
    draw(panel, *origin, 2, 2, RED + GREEN + BLUE + WHITE)
    image = panel.image()
    assert [image.getpixel(at) for at in (red, green, blue)] == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
    assert windows == [(min(green[0], blue[0]), min(green[1], blue[1]), 2, 2)]


@pytest.mark.parametrize("madctl", range(0, 0x100, 0x20))
def test_a_full_frame_covers_the_noise_in_every_orientation(madctl):
    panel = started(madctl=madctl)
    assert len(set(panel.pixels())) == 256
    draw(panel, 0, 0, *((320, 240) if madctl & 0x20 else (240, 320)), RED * 76800)
    assert panel.pixels() == RED * 76800


def test_overlapping_windows_in_any_chunks_match_a_plain_canvas():
    chance = random.Random(1)
    panel = started()
    canvas = bytearray(panel.pixels())
    places = [[chance.randint(1, 12) for _ in range(4)] for _ in range(900)]
    sent = 0
    for _ in range(3000):
        x, y, width, height = chance.choice(places)
        count = width * height if chance.random() < 0.999 else chance.randrange(width * height)
        pixels = chance.randbytes(2 * count)
        draw(panel, x, y, width, height, b"")
        cut = chance.randint(0, len(pixels))
        panel.write(1, pixels[:cut], LATER_US)
        panel.write(1, memoryview(pixels)[cut:], LATER_US)
        sent += len(pixels)
        for n in range(count):
            at = 2 * ((y + n // width) * 320 + x + n % width)
            canvas[at : at + 2] = pixels[2 * n : 2 * n + 2]
    assert panel.pixels() == canvas
    assert panel.pixel_bytes == sent


def test_an_unfinished_window_shows_but_is_not_reported():
    panel = started()
    panel.on_window = lambda *window: pytest.fail("reported early")
    draw(panel, 0, 0, 4, 1, RED + GREEN + b"\x00")
    assert panel.pixels().startswith(RED + GREEN)


def test_colours_need_inversion_and_rgb_order():
    panel = started()
    draw(panel, 0, 0, 1, 1, RED)
    send(panel, 0x36, b"\x78")
    assert panel.image().getpixel((0, 0)) == (0, 0, 255)
    send(panel, 0x20)
    assert panel.image().getpixel((0, 0)) == (255, 255, 0)


@pytest.mark.parametrize(("off", "on"), [(0x10, 0x11), (0x28, 0x29)])
def test_the_glass_goes_black_and_keeps_its_picture(off, on):
    panel = started()
    picture = panel.pixels()
    send(panel, off)
    assert panel.image().getbbox() is None
    assert panel.awake == (off != 0x10)
    send(panel, on, now_us=2 * LATER_US)
    assert panel.pixels() == picture


def test_bytes_are_ignored_while_cs_is_high():
    panel = started()
    picture = panel.pixels()
    panel.set_cs(1)
    draw(panel, 0, 0, 1, 1, RED * 9)
    assert panel.pixels() == picture


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda panel: draw(panel, 319, 0, 2, 1, b""), "bad window"),
        (lambda panel: draw(panel, 0, 239, 1, 2, b""), "bad window"),
        (lambda panel: draw(panel, 5, 5, 0, 1, b""), "bad window"),
        (lambda panel: draw(started(240, 0xB0), 0, 0, 8, 8, b""), "bad window"),
        (lambda panel: draw(panel, 0, 0, 1, 1, RED * 2), "too many pixels"),
        (lambda panel: (draw(panel, 0, 0, 1, 1, RED), panel.write(1, RED, LATER_US)), "too many pixels"),
        (lambda panel: send(panel, 0x36, b"\x70\x70"), "takes 1 parameters, not 2"),
        (lambda panel: (send(panel, 0x2A, b"\0\0"), send(panel, 0x2B)), "takes 4 parameters, not 2"),
        (lambda panel: send(panel, 0xB0, b"\x00\xc8"), "RAMCTRL 00c8 would move or garble"),
        (lambda panel: send(panel, 0xC6, b"\x20"), "no rate"),
        (lambda panel: send(Panel(320, 240, "ili9341"), 0xC6), "unknown command 0xC6"),
        (lambda panel: send(Panel(320, 240, "ili9341"), 0xB6, b"\x08\xa2\x27"), "DISCTRL 08a227 would move"),
        (lambda panel: send(panel, 0x99), "unknown command 0x99"),
        (lambda panel: send(panel, 0x3A, b"\x66"), "not 16 bit"),
        (lambda panel: send(Panel(320, 240), 0x2C), "before COLMOD"),
        (lambda panel: Panel(320, 240).write(1, b"x", 0), "no command"),
        (lambda panel: (panel.set_reset(0, LATER_US), send(panel, 0x00)), "reset is held"),
        (lambda panel: (panel.set_reset(0, 0), panel.set_reset(1, 9)), "reset pulse"),
    ],
)
def test_mistakes_are_refused(mistake, message):
    with pytest.raises(PanelError, match=message):
        mistake(started())


@pytest.mark.parametrize(
    ("first", "second", "wait_us"),
    [
        ("pin", 0x00, 5_000),
        ("pin", 0x11, 120_000),
        (0x01, 0x00, 5_000),
        (0x01, 0x11, 120_000),
        (0x11, 0x29, 5_000),
        (0x11, 0x10, 120_000),
        (0x10, 0x28, 5_000),
        (0x10, 0x11, 120_000),
    ],
)
def test_delays_are_enforced_to_the_microsecond(first, second, wait_us):
    def after(delay_us):
        panel = started()
        if first == "pin":
            panel.set_reset(0, LATER_US - 10)
            panel.set_reset(1, LATER_US)
        else:
            send(panel, first)
        send(panel, second, now_us=LATER_US + delay_us)

    after(wait_us)
    with pytest.raises(PanelError, match="too soon"):
        after(wait_us - 1)
