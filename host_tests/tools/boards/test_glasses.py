"""Each size of glass: where it lies in the panel's RAM, and what is offered on it."""

import re
from pathlib import Path

import pytest
from PIL import ImageOps

from spit.rules.cards import LEFT, RIGHT
from spit_tools.boards import board_path, device_config, load_board
from spit_tools.boards.parse import parse_board
from spit_tools.errors import InputError
from spit_tools.sim.panel import Panel, PanelError
from spit_tools.sim.simulator import Simulator
from support.glasses import UPRIGHT, with_glass
from support.simulated_handheld import SECOND, Handheld

TYPED = Path(__file__).parent / "typed"
PIMORONI = board_path("pimoroni-2.8").read_text()


def sized(width, height, *lines, rotation=0):
    text = PIMORONI.replace(
        "width = 320\nheight = 240", "\n".join([f"width = {width}", f"height = {height}", *lines])
    )
    return parse_board(text.replace("rotation = 0", f"rotation = {rotation}"), "mine", "mine.toml")


def madctl_and_offset(board):
    config = device_config(board)
    return next(line[1] for line in config["setup"] if line[0] == 0x36), config["offset"]


@pytest.mark.parametrize(
    ("size", "rotation", "expected"),
    [
        ((240, 135), 0, (0x70, [40, 53])),  # as Waveshare's and Pimoroni's drivers have it
        ((240, 135), 180, (0xB0, [40, 52])),
        ((135, 240), 0, (0x70, [40, 53])),
        ((135, 240), 90, (0x70, [40, 53])),
        ((135, 240), 270, (0xB0, [40, 52])),
        ((240, 280), 0, (0x00, [0, 40])),
        ((240, 280), 90, (0x70, [40, 0])),
        ((240, 280), 180, (0xC0, [0, 40])),
        ((280, 240), 0, (0x70, [40, 0])),
        ((280, 240), 180, (0xB0, [40, 0])),
    ],
)
def test_the_picture_starts_where_the_glass_does(size, rotation, expected):
    assert madctl_and_offset(sized(*size, rotation=rotation)) == expected


@pytest.mark.parametrize("size", [(240, 135), (240, 320)])
@pytest.mark.parametrize("mirror", [False, True])
def test_a_half_turn_and_a_mirror_show_the_same_picture(size, mirror):
    plain = Handheld(with_glass("pad", *size)).image()
    assert Handheld(with_glass("pad", *size, rotation=180, mirror=mirror)).image().rotate(180) == plain
    simulator = Simulator(with_glass("pad", *size))
    simulator.circuit.panel = panel = Panel.of(with_glass("pad", *size, mirror=True).display)
    simulator.power_on()
    assert panel.image() == ImageOps.mirror(plain)


def test_the_panel_model_refuses_a_picture_that_is_a_pixel_off_the_glass():
    display = Handheld("pimoroni-1.14").context.canvas.display
    for x, y in ((-1, 0), (0, -1), (240, 0), (0, 135)):
        with pytest.raises(PanelError, match="bad window"):
            display.show(display.window(x, y, 1, 1), memoryview(bytes(2)))


@pytest.mark.parametrize("size", [(240, 280), (280, 240)])
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_rounded_glass_has_the_square_game_in_its_middle_on_black(size, rotation):
    picture = Handheld(with_glass("pad", *size, rotation=rotation)).start().image()
    square = Handheld(with_glass("pad", 240, 240)).start().image().rotate(-rotation)
    assert picture == ImageOps.expand(square, ((size[0] - 240) // 2, (size[1] - 240) // 2))


@pytest.mark.parametrize(("name", "size"), [("t-display", (240, 135)), ("rounded-240x280", (240, 280))])
def test_a_file_as_its_owner_wrote_it_plays(name, size):
    handheld = Handheld(str(TYPED / f"{name}.toml")).start().until_live()
    assert (handheld.screen_name, handheld.image().size) == ("RoundScreen", size)


def test_only_the_key_makes_a_board_upright():
    assert sized(240, 320) == sized(320, 240)
    assert (
        sized(240, 320, "upright = true").display
        == sized(320, 240, "Upright = TRUE").display
        == UPRIGHT.display
    )
    with pytest.raises(InputError, match="only a 240x320 display plays upright, and this is 240x240"):
        sized(240, 240, "upright = true")
    with pytest.raises(InputError, match="write `upright = true`"):
        sized(320, 240, rotation=90)


def test_an_upright_board_may_call_its_seats_bottom_and_top():
    text = PIMORONI.replace("[left]", "[bottom]").replace("[right]", "[top]")
    assert parse_board(text.replace("dc =", "upright = true\ndc ="), "", "").left == UPRIGHT.left
    with pytest.raises(InputError, match=re.escape("Write [left].")):
        parse_board(text, "", "")


@pytest.mark.parametrize("driver", [{}, {"driver": "ili9341", "bgr": True, "invert": False}])
def test_an_upright_boards_bottom_is_its_landscapes_left_edge(driver):
    board = with_glass("pad", 240, 320, **driver)
    simulator = Simulator(board)
    simulator.circuit.panel = on_its_side = Panel(320, 240, board.display.driver)
    simulator.power_on()
    assert on_its_side.image().rotate(90, expand=True) == Handheld(with_glass("pad", 240, 320)).image()


def test_an_upright_glass_never_says_left_or_right():
    shown = Handheld(UPRIGHT, even_up=3, game=1, points=0).start().win(RIGHT).texts()
    for path in (["Even up"], ["Waits"], ["Players"], ["Statistics"]):
        shown += Handheld(UPRIGHT, even_up=3).open_menu().pick(*path).texts()
    assert (re.findall("left|right", shown, re.IGNORECASE), "CLOUD WINS!" in shown) == ([], True)


def test_on_an_upright_glass_a_lone_player_sits_at_the_bottom_and_nothing_is_upside_down():
    handheld = Handheld(UPRIGHT)
    handheld.start_alone(handheld.right).run_for(SECOND)
    assert [computer.seat for computer in handheld.round.computers.playing] == [RIGHT]
    assert len({tuple(slot._shape.plan[3:]) for slot in handheld.screen.table_map.slots[:10]}) == 1
    handheld = Handheld(UPRIGHT)
    assert handheld.learn(handheld.right).screen._seat == LEFT


@pytest.mark.parametrize("board", ["pimoroni-1.14", UPRIGHT], ids=["strip", "upright"])
def test_seating_is_not_offered_where_there_is_no_choice_and_a_save_keeps_it(board):
    handheld = Handheld(board, seating=1).open_menu().pick("Handheld", "Brightness")
    assert "Seating" not in handheld.labels()
    assert handheld.pick("Back").restarted().start().saved.settings["seating"] == 1


def test_the_small_boards_have_their_makers_pins():
    pimoroni, waveshare, first = map(load_board, ("pimoroni-1.14", "waveshare-1.14", "waveshare-1.14-v1"))
    assert (pimoroni.labels, pimoroni.leds_off) == ({12: "A", 13: "B", 14: "X", 15: "Y"}, (6, 7, 8))
    assert (waveshare.left.gpios, waveshare.right.gpios) == ([2, 18, 3, 16, 20], [15, 17])
    assert (first.left.gpios, first.right.gpios) == ([15, 17], [2, 3])
    sent = {line[0]: bytes(line[1:]).hex() for line in device_config(pimoroni)["setup"]}
    assert (sent[0xC3], sent[0xB7], sent[0xBB]) == ("00", "75", "3d")
