"""The built firmware on stock MicroPython, against the simulator with the same deal and presses."""

from dataclasses import replace

import pytest

from spit_tools.boards import load_board
from spit_tools.build import build_files, bundled, loose_files
from spit_tools.chip import Chip
from spit_tools.chip_runs.tour import Tour, TouringTwin
from spit_tools.chip_runs.twin import Twin, boot
from spit_tools.chip_runs.usage import play_a_round
from spit_tools.people.hands import Hands
from spit_tools.sim.presets import save_with
from spit_tools.sim.simulator import Simulator
from support.card_reader import paper_of
from support.glasses import UPRIGHT
from support.limits import DEEPEST_IMPORTS
from support.saves import entries_of
from support.simulated_handheld import SECOND


def assert_alike(twin):
    assert twin.chip.panel.image() == twin.image(), twin.screen_name


def saved_match(save):
    return entries_of(save)["match"]


def turned(board):
    return replace(board, display=replace(board.display, rotation=180))


@pytest.mark.parametrize(
    ("board", "settings"),
    [
        (load_board("pad"), {"lesson_offered": 0}),
        pytest.param(
            turned(load_board("waveshare-1.3")),
            {"game": 1, "three": 1, "seating": 1, "computer": 2, "step": 22},
            marks=pytest.mark.slow,
        ),
        pytest.param(UPRIGHT, {"game": 1, "look": 1}, marks=pytest.mark.slow),
    ],
    ids=["pad", "240x240, turned, against the computer", "upright"],
)
def test_from_power_on_through_a_whole_round(board, settings):
    twin = Twin(board, 1, save_with(**settings))
    assert twin.chip.spi_hz == min(board.display.spi_hz, 62_500_000)
    assert_alike(twin)
    tables = set()

    def compare_once_drawn():
        """Only when nothing has been drawn for a while, because the two draw at different speeds."""
        quiet = twin.now_us - twin.windows[-1].at_us > 130_000
        if quiet and twin.chip.now_us - twin.chip.windows[-1].at_us > 130_000:
            assert twin.chip.panel.pixels() == twin.panel.pixels()
            tables.add(bytes(twin.round.table.top))

    twin.log_windows()
    usage = play_a_round(twin, 400_000, compare_once_drawn)
    twin.run_for(SECOND)
    assert twin.screen_name == "RoundResultScreen"
    assert len(tables) >= 5
    assert usage.allocated_bytes == 0
    assert saved_match(twin.chip.read_file("spit.sav")) == saved_match(twin.drive.files["spit.sav"])


@pytest.mark.slow
@pytest.mark.timeout(3600)
def test_every_screen_runs_in_the_least_heap_on_a_board_with_no_reset_pin():
    tour = Tour(TouringTwin(load_board("pimoroni-2.8"), laps=1))
    tour.run()
    assert min(tour.least_free_bytes.values()) >= 10_000  # With less, a table may fail to load.


EVERY_MODULE = """
import micropython
from spit import handheld, loader
handheld.Handheld()
for name in {}:
    loader.load(name)
micropython.qstr_info()
"""


@pytest.mark.slow
@pytest.mark.parametrize("source", [False, True], ids=["compiled", "source"])
def test_all_the_games_names_fit_without_micropythons_next_pool(source):
    """That pool takes 15 kB in one piece. The tour opens no old or damaged save, so it misses some names."""
    board = load_board("pad")
    names = [
        path.removesuffix(".py").replace("/", ".")
        for path in loose_files(board, source=True)
        if path.startswith(("spit/screens/", "spit/state/")) and "__init__" not in path
    ]
    main = {"main.py": EVERY_MODULE.format(names).encode()}
    chip = Chip(board, build_files(board, source) | main, usb=True)
    chip.run_until(lambda: ">>>" in chip.console, 40 * SECOND, 100_000)
    assert "n_pool=7," in chip.console


@pytest.mark.slow
def test_the_source_form_plays_with_its_largest_table_file_edited():
    board = load_board("pad")
    files = build_files(board, source=True)
    files["spit/table/screen.py"] += b"open('edit-ran', 'w').close()"
    chip = Chip(board, files)
    chip.run_until(lambda: chip.backlight and chip.windows, 10 * SECOND, 50_000)
    for seat in (0, 1):
        Hands(chip, seat).ready()
    chip.run_until(lambda: paper_of(chip.panel.image(), 26, 194) == "white", 10 * SECOND, 500_000)
    assert chip.files().keys() & {"spit.log", "edit-ran"} == {"edit-ran"}


@pytest.mark.parametrize("accepted", [True, False], ids=["compiled copy", "source"])
def test_the_kernels_compiled_copy_is_used_unless_micropython_refuses_it(accepted):
    board = load_board("pad")
    files = loose_files(board)
    for module in ("spit/device/edges", "spit/draw/kernels", "spit/draw/face"):
        compiled = files[module + "_arm.mpy"]
        if accepted:
            files[module + ".py"] = b"raise RuntimeError"
        else:
            files[module + "_arm.mpy"] = compiled[:2] + bytes([compiled[2] ^ 1]) + compiled[3:]  # its ABI
    chip = Chip(board, bundled(files))
    boot(chip)
    assert chip.panel.image() == Simulator(board).power_on().image()


FAULT_IN_A_ROUND = """
from spit.handheld import Handheld
def run(self, plain=Handheld.run):
    dispatcher, tick = self.dispatcher, self.dispatcher.tick
    dispatcher.tick = lambda down: [][0] if dispatcher.screen.kind == "table" else tick(down)
    plain(self)
Handheld.run = run
"""


@pytest.mark.slow
def test_a_crash_in_a_round_reaches_its_screen():
    board = load_board("pad")
    chip = Twin(board, 1, prelude=FAULT_IN_A_ROUND).chip
    for seat in (0, 1):
        Hands(chip, seat).ready()
    expected = Simulator(board).power_on()
    expected.flow.go(expected.routes.crash("IndexError", True))
    chip.run_until(lambda: chip.panel.pixels() == expected.panel.pixels(), 5 * SECOND, 100_000)
    assert "# IndexError" in chip.read_file("spit.log").decode()


@pytest.mark.slow
def test_running_out_of_memory_ends_in_a_restart_with_the_match_waiting():
    board = load_board("pad")
    chip = Twin(board, 1, prelude=FAULT_IN_A_ROUND.replace("[][0]", "bytes(300_000)")).chip
    expected = Simulator(board).power_on()
    for seat in (0, 1):
        Hands(chip, seat).ready()
        Hands(expected, seat).ready()
    chip.run_for(4 * SECOND)
    assert "# MemoryError" in chip.read_file("spit.log").decode()
    Hands(chip, 0).ready()
    expected.run_for(SECOND)
    title = Simulator(board, drive=expected.drive).power_on().panel.pixels()
    chip.run_until(lambda: chip.panel.pixels() == title, 4 * SECOND, 100_000)


FAULT_THEN_EARLY_SLEEP = """
from spit import handheld
from spit.shell import power, screen
screen.Screen.go = lambda *_: [][0]
power.DIM_MS, power.OFF_MS = 1500, 1700
"""


def test_a_crash_is_logged_and_ctrl_c_reaches_the_repl_from_sleep():
    twin = Twin(load_board("pad"), 1, prelude=FAULT_THEN_EARLY_SLEEP)
    chip = twin.chip
    for seat in (0, 1):
        Hands(chip, seat).ready()
    chip.run_until(lambda: not chip.panel.awake, 4 * SECOND, 50_000)
    log = chip.read_file("spit.log").decode()
    assert 'File "spit.screens.title", line' in log
    assert "# IndexError" in log
    usb = chip.plug_usb()
    chip.run_for(1.5 * SECOND)
    usb.send(b"\x03")
    chip.run_until(lambda: chip.console.endswith(">>> "), SECOND)
    assert "KeyboardInterrupt" in chip.console


IMPORTS_FOR_EVER = b"""
import spit
print("ready")
while True:
    try:
        while True:
            try:
                import spit.absent
            except ImportError:
                pass
    except KeyboardInterrupt:
        print("heard")
"""


@pytest.mark.parametrize("source", [False, True], ids=["compiled", "source"])
def test_no_ctrl_c_is_lost_while_an_import_searches_the_bundle(source):
    board = load_board("pad")
    chip = Chip(board, build_files(board, source) | {"main.py": IMPORTS_FOR_EVER}, usb=True)
    chip.run_until(lambda: "ready" in chip.console, 5 * SECOND, 10_000)
    usb = chip.plug_usb()
    for count in range(20):
        usb.send(b"\x03")
        chip.run_for(8000 + 37 * count)
    assert chip.console.count("heard") == 20


def test_a_screens_imports_may_nest_as_deep_as_the_host_test_allows():
    """The main menu is the first link of the chain."""
    board = load_board("pad")
    files = loose_files(board, source=True)
    links = {
        f"spit/link_{link}.py": f"import spit.link_{link + 1}\n".encode()
        for link in range(2, DEEPEST_IMPORTS)
    }
    links[f"spit/link_{DEEPEST_IMPORTS}.py"] = files["spit/shell/words.py"]
    links["spit/screens/main_menu.py"] = b"import spit.link_2\n" + files["spit/screens/main_menu.py"]
    chip, simulator = Chip(board, bundled(loose_files(board) | links)), Simulator(board).power_on()
    boot(chip)
    for handheld in (chip, simulator):
        hands = Hands(handheld, 0)
        hands.tap(hands.piles[0])
        hands.ready()
        handheld.run_for(SECOND)
    assert (simulator.screen_name, chip.panel.image()) == ("MainMenu", simulator.image())
