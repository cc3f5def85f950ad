"""`spit flash` and the README's mpremote command, through real mpremote onto stock MicroPython."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from artwork import read_card
from handling import SECOND
from spit.rules.cards import RANKS
from spit_tools.boards import load_board
from spit_tools.build import build_files, write_build
from spit_tools.chip import Chip, serial_bridge
from spit_tools.chip.twin import boot
from spit_tools.sim.hands import Hands
from spit_tools.sim.simulator import Simulator

README = Path(__file__).parents[2] / "README.md"


def run(folder, program, *arguments):
    environment = os.environ | {"XDG_STATE_HOME": str(folder)}
    command = [Path(sys.executable).with_name(program), *arguments]
    done = subprocess.run(
        command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def play_a_card(chip):
    """With a deal of the chip's own choosing, so the cards are read from the panel."""
    hands = [Hands(chip, seat) for seat in (0, 1)]
    for seat in hands:
        seat.ready()
    chip.run_for(2.8 * SECOND)
    while True:
        picture = chip.panel.image()
        for seat, x in zip(hands, (25, 255), strict=True):
            for pile, gpio in enumerate(seat.piles):
                card = read_card(picture, x, 2 + 48 * pile)
                centre = [read_card(picture, left, 98) for left in (114, 166)]
                if any((RANKS.index(card[0]) - RANKS.index(top[0])) % 13 in (1, 12) for top in centre):
                    seat.tap(gpio)
                    assert card in [read_card(chip.panel.image(), left, 98) for left in (114, 166)]
                    return
        chip.run_for(1.5 * SECOND)


def test_flash_onto_an_empty_pico_then_over_the_running_game(tmp_path):
    board = load_board("pad")
    chip = Chip(board, {}, usb=True)
    with serial_bridge(chip) as port:
        run(tmp_path, "spit", "flash", "--board", "pad", "--port", port)
    assert chip.files() == build_files(board)
    boot(chip)
    chip.run_for(0.3 * SECOND)
    assert chip.panel.image() == Simulator(board).power_on().image()
    play_a_card(chip)
    save = chip.read_file("spit.sav")
    with serial_bridge(chip) as port:
        run(tmp_path, "spit", "flash", "--port", port)
    assert chip.files() == build_files(board) | {"spit.sav": save}
    chip.windows.clear()
    chip.run_until(lambda: len(chip.windows) > 20 and chip.backlight, 3 * SECOND)
    assert read_card(chip.panel.image(), 140, 73) == "9S"


def test_the_readmes_mpremote_command_is_safe_to_run_twice(tmp_path):
    board = load_board("pimoroni-2.8")
    (line,) = [line for line in README.read_text().splitlines() if line.startswith("mpremote ")]
    write_build(board, tmp_path / "build" / "pico")
    chip = Chip(board, {}, usb=True)
    for _ in range(2):
        with serial_bridge(chip) as port:
            run(tmp_path, "mpremote", "connect", port, *shlex.split(line)[1:])
        chip.run_until(lambda: not chip.backlight, SECOND)
        boot(chip)
        assert chip.files() == build_files(board)
        assert chip.panel.image() == Simulator(board).power_on().image()
