"""The real commands, run against the emulated chip."""

import subprocess
import sys

from spit_tools.chip import serial_bridge
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.simulator import Simulator

SECOND = 1_000_000
# The commands as they are, but with a cache of the test's own, and a port that sends at once, as USB does.
_PRELUDE = """
import socket, sys, platformdirs
platformdirs.user_cache_dir = platformdirs.user_state_dir = platformdirs.user_data_dir = lambda _: "."
def connect(*arguments, plainly=socket.create_connection, **options):
    connection = plainly(*arguments, **options)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection
socket.create_connection = connect
"""
SPIT = _PRELUDE + "from spit_tools.cli import main; sys.exit(main())"
MPREMOTE = _PRELUDE + "from mpremote.main import main; sys.exit(main())"


def catching_ctrl_c(handler):
    return f"""
import time
while True:
    try:
        print("working")
        time.sleep(1)
    except:
        {handler}
"""


def run(folder, *arguments, status=0):
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def spit(folder, chip, command, *options, status=0):
    with serial_bridge(chip) as port:
        return run(folder, "-c", SPIT, command, "--port", port, *options, status=status)


def flash(folder, chip, *options, status=0):
    return spit(folder, chip, "flash", *options, status=status)


def title(board, save=None):
    """The simulator's, once nothing more is being drawn."""
    simulator = Simulator(board, drive=MemoryDrive(save)).power_on()
    simulator.run_for(2 * SECOND)
    return simulator.image()


def comes_to_show(chip, picture, seconds=5):
    for _ in range(10 * seconds):
        chip.run_for(0.1 * SECOND)
        if chip.backlight and chip.panel.image() == picture:
            return True
    return False
