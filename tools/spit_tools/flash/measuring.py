"""The programs that `spit check` sends to a Pico. None of them writes a file."""

import re
from dataclasses import dataclass
from statistics import median
from typing import Any

from spit_tools.flash.pico import Pico

_GAME = """\
from spit import handheld
game=handheld.Handheld()
gc.collect()
free=gc.mem_free()
from spit.draw import cards
shape=game.context.card_art.lone_shape()
slot=cards.Slot(shape,0,0,game.context.canvas.display.window)
times=[]
for card in range(14):
 start=time.ticks_us()
 slot.show(card)
 times.append(time.ticks_diff(time.ticks_us(),start))
"""


@dataclass(frozen=True)
class Machine:
    micropython: str
    cpu_hz: int
    free_bytes: int


@dataclass(frozen=True)
class Game:
    free_bytes: int  # at its first screen
    card_us: float  # to put one face in place of another


def measure_machine(pico: Pico) -> Machine:
    pico.run("gc.collect()")
    return Machine(*pico.value("(os.uname().version,machine.freq(),gc.mem_free())"))


def measure_spi_hz(pico: Pico, config: dict[str, Any]) -> int:
    """With the calls that the firmware makes. MicroPython prints the rate that it could reach."""
    pico.run("machine.freq(machine.freq(),machine.freq())")
    pins = f"sck=machine.Pin({config['sck']!r}),mosi=machine.Pin({config['mosi']!r}),miso=None"
    spi = pico.value(f"repr(machine.SPI({config['spi']!r},baudrate={config['spi_hz']!r},{pins}))")
    return int(re.findall(r"baudrate=(\d+)", spi)[0])


def held_buttons(pico: Pico, config: dict[str, Any]) -> list[list[int]]:
    """Each is as board.json has it."""
    to_3v3 = [button[0] in config.get("pulled_down", ()) for button in config["buttons"]]
    wiring = [(button[0], high) for button, high in zip(config["buttons"], to_3v3, strict=True)]
    pico.run(
        f"P=machine.Pin\npins=[P(n,P.IN,P.PULL_DOWN if high else P.PULL_UP) for n,high in {wiring!r}]\n"
        "time.sleep_ms(2)"
    )
    levels = pico.value("[pin.value() for pin in pins]")
    return [
        button for button, level, high in zip(config["buttons"], levels, to_3v3, strict=True) if level == high
    ]


def measure_game(pico: Pico) -> Game:
    pico.run(_GAME)
    free_bytes, times_us = pico.value("(free,times)")
    return Game(free_bytes, median(times_us))
