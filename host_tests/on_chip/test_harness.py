"""The instruments themselves, checked with small programs whose answers are known."""

import subprocess
import sys
from textwrap import dedent

import pytest

from spit_tools import uf2
from spit_tools.boards import load_board
from spit_tools.chip import Chip, ChipError, find_uf2, serial_bridge
from spit_tools.errors import SpitError
from spit_tools.probes.heap import Heap
from spit_tools.probes.profiler import profile
from spit_tools.sim.panel import PanelError

PAD = load_board("pad")
READY_GPIO = 22
BUTTON = 2

PRELUDE = f"""
import gc, machine, micropython, os, time
from machine import ADC, PWM, SPI, Pin
button = Pin({BUTTON}, Pin.IN, Pin.PULL_UP)
ready = Pin({READY_GPIO}, Pin.OUT, value=0)
def wait_for(level):
    while button() != level:
        machine.idle()
"""

SCREEN = """
def send(command, data=b""):
    dc(0)
    spi.write(bytes([command]))
    dc(1)
    spi.write(data)
def draw(pixels):
    send(0x2A, b"\\0\\0\\0\\x27")
    send(0x2B, b"\\0\\0\\0\\x13")
    send(0x2C, pixels)
{clock}
dc = Pin(8, Pin.OUT)
spi = SPI(1, {hz}, polarity={mode} >> 1, phase={mode} & 1, sck=Pin(10), mosi=Pin(11){miso})
cs = Pin(9, Pin.OUT, value=0)
send(0x01)
time.sleep_ms(121)
send(0x11)
time.sleep_ms(6)
for command, data in ((0x3A, b"\\x55"), (0x36, b"\\x70"), (0x21, b""), (0x29, b"")):
    send(command, data)
RED = b"\\xf8\\0" * 800
"""
FULL_CLOCK = "machine.freq(125_000_000, 125_000_000)"


def screen(hz=62_500_000, mode=0, clock=FULL_CLOCK, miso=", miso=None"):
    return SCREEN.format(hz=hz, mode=mode, clock=clock, miso=miso)


def powered(*parts, **options):
    return Chip(PAD, {"main.py": "".join(map(dedent, (PRELUDE, *parts))).encode()}, **options)


def until_ready(chip, level=1, poll_us=1000):
    chip.run_until(lambda: chip.duty(READY_GPIO) == level, 2_000_000, poll_us)
    return chip


def booted(*parts, **options):
    return until_ready(powered(*parts, **options))


def printed(chip):
    chip.run_until(lambda: chip.console.endswith(">>> "), 2_000_000)
    return chip.console.split("MicroPython v")[0].split()


@pytest.mark.parametrize(
    ("settings", "real_hz", "clocks"),
    [
        ({}, 62.5e6, 9.5),
        ({"mode": 3}, 62.5e6, 8),
        ({"hz": 31_250_000}, 31.25e6, 9.5),
        ({"clock": ""}, 24e6, 9.5),
    ],
)
def test_pixels_arrive_at_the_real_bit_rate(settings, real_hz, clocks):
    chip = powered(screen(**settings), "draw(b'')\nready(1)\nspi.write(RED)")
    started_us = until_ready(chip, poll_us=5).now_us
    chip.run_until(lambda: chip.windows, 10_000)
    (window,) = chip.windows
    assert chip.spi_hz == real_hz
    assert 0 < window.at_us - started_us - 1600 * clocks / real_hz * 1e6 < 25
    assert window[1:] == (0, 0, 40, 20)
    assert chip.panel.image().getpixel((39, 19)) == (255, 0, 0)


@pytest.mark.parametrize("settings", [{}, {"mode": 3}, {"clock": ""}])
def test_the_bulk_shortcut_keeps_time_to_the_cycle_with_interrupts(settings):
    program = """
        stamps = [0] * 40
        count = 0
        def on_edge(pin):
            global count
            stamps[count] = time.ticks_us()
            count += 1
        button.irq(on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
        ready(1)
        for _ in range(12):
            draw(RED)
        with open("stamps", "w") as file:
            file.write(repr(stamps[:count]))
        ready(0)
    """

    def observe(bulk_spi):
        chip = booted(screen(**settings), program, bulk_spi=bulk_spi)
        edges_us = [chip.now_us + 10 + 171.3 * n for n in range(20)]
        for n, at_us in enumerate(edges_us):
            chip.set_pin(BUTTON, n % 2, at_us)
        stamps = eval(until_ready(chip, 0).read_file("stamps"))
        delays_us = [stamp - at_us for stamp, at_us in zip(stamps, edges_us, strict=True)]
        assert 0 < min(delays_us) <= max(delays_us) < min(delays_us) + 10
        assert len(chip.windows) == 12
        return chip.windows, stamps, chip.processor.awake_ns, chip.panel.pixels()

    assert observe(bulk_spi=True) == observe(bulk_spi=False)


def test_neither_spinning_on_a_transfer_nor_dividing_counts_as_sleep():
    chip = booted(screen(), "ready(1)\nwhile True:\n    draw(RED * (time.ticks_us() // 7 % 2))")
    asleep_us = chip.asleep_us
    chip.run_for(20_000)
    assert chip.windows
    assert chip.asleep_us == pytest.approx(asleep_us, abs=0.01)


def test_a_stolen_dc_pin_is_caught():
    with pytest.raises(PanelError, match="nothing drives DC"):
        booted(screen(miso=""))


def test_an_idle_loop_sleeps_and_wakes_at_once_wherever_the_edge_falls():
    chip = booted("""
        flag = False
        def on_edge(pin):
            global flag
            flag = True
        button.irq(on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
        ready(1)
        while True:
            while not flag:
                machine.idle()
            flag = False
            ready.toggle()
    """)
    asleep_us = chip.asleep_us
    chip.run_for(100_000)
    assert 90_000 < chip.asleep_us - asleep_us < 100_000
    # The loop wakes by itself on the millisecond. The edges sweep across that waking, test and sleep.
    for n in range(150):
        at_us = (chip.now_us // 1000 + 2) * 1000 + n - 10
        chip.set_pin(BUTTON, n % 2, at_us)
        chip.run_for(at_us - chip.now_us)
        assert chip.duty(READY_GPIO) != n % 2
        chip.run_for(120)
        assert chip.duty(READY_GPIO) == n % 2


def test_only_a_change_of_level_is_an_edge():
    program = """
        edges = []
        button.irq(edges.append, Pin.IRQ_FALLING | Pin.IRQ_RISING)
        ready(1)
        time.sleep_ms(50)
        print(len(edges), Pin(3, Pin.IN)(), Pin(3, Pin.IN, Pin.PULL_UP)())
    """
    chip = booted(program, usb=True)
    for level in (1, 0, 0, 0, 1, 1):
        chip.set_pin(BUTTON, level)
        chip.run_for(1000)
    assert printed(chip) == ["2", "0", "1"]
    with pytest.raises(ValueError, match="has passed"):
        chip.set_pin(BUTTON, 0, at_us=5)


def test_backlight_piezo_and_battery():
    chip = powered(
        """
        PWM(Pin(13), freq=1000, duty_u16=16384)
        piezo = PWM(Pin(15), freq=880, duty_u16=32768)
        ready(1)
        wait_for(0)
        piezo.duty_u16(0)
        print(ADC(29).read_u16() * 9.9 / 65535, Pin(24, Pin.IN)())
        """,
        usb=True,
    )
    chip.vsys_volts = 3.6
    assert (chip.backlight, chip.piezo_hz) == (0, 0)
    until_ready(chip)
    assert (chip.backlight, chip.piezo_hz) == pytest.approx((0.25, 880), rel=0.001)
    chip.set_pin(BUTTON, 0)
    assert [float(word) for word in printed(chip)] == pytest.approx([3.6, 1], abs=0.01)
    assert chip.piezo_hz == 0


def test_flash_outlasts_a_power_cycle_and_a_seed_fixes_the_entropy():
    program = "with open('log', 'ab') as file:\n    file.write(os.urandom(4))\nready(1)"
    chip = booted(program)
    chip.power_cycle()
    assert chip.now_us == 0
    log = until_ready(chip).read_file("log")
    assert len(log) == 8
    assert log[:4] != log[4:]
    assert booted(program).read_file("/log") == log[:4]


def test_a_traceback_can_be_read_by_plugging_in_afterwards():
    chip = booted("ready(1)\nraise KeyError('lost')")
    chip.run_for(50_000)
    chip.plug_usb()
    with pytest.raises(ChipError, match="KeyError: lost"):
        chip.run_until(lambda: False, 200_000)


def test_an_attached_host_does_not_slow_the_interpreter():
    def loop_us(usb):
        chip = booted("time.sleep_ms(100)\nready(1)\nfor _ in range(3000):\n    pass\nready(0)", usb=usb)
        asleep_us, started_us = chip.asleep_us, chip.now_us
        until_ready(chip, 0, poll_us=10)
        assert chip.asleep_us == pytest.approx(asleep_us, abs=1000)
        return chip.now_us - started_us

    assert loop_us(usb=True) == pytest.approx(loop_us(usb=False), abs=1000)


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("machine.freq(200_000_000)", "runs only at"),
        ("@micropython.viper\ndef peek() -> int:\n    return ptr32(0x20000002)[0]\npeek()", "aligned"),
    ],
)
def test_what_the_emulator_would_get_wrong_is_refused(program, message):
    with pytest.raises(ChipError, match=message):
        booted(program)


def test_the_heap_probe_sees_blocks_that_are_freed_at_once():
    chip = booted("""
        def roomy():
            a = b = c = d = e = f = g = h = i = j = k = l = m = n = 0
        def run():
            ready(1)
            for step in (lambda: None, lambda: bytearray(1600), roomy, gc.collect):
                wait_for(0)
                step()
                wait_for(1)
        run()
    """)
    chip.run_for(5000)
    heap = Heap(chip)

    def step():
        used_bytes = heap.used_bytes
        heap.start_counting()
        for level in (0, 1):
            chip.set_pin(BUTTON, level)
            chip.run_for(15_000)
        return heap.allocated_bytes, heap.used_bytes - used_bytes

    assert step() == (0, 0)
    assert step() == (1616, 1616)
    allocated_bytes, kept_bytes = step()  # A frame too big for the stack.
    assert 14 * 4 < allocated_bytes < 128
    assert kept_bytes == 0
    with pytest.raises(ChipError, match="a collection ran"):
        step()


def test_the_heap_probe_agrees_with_the_collector():
    program = """
        kept = [bytearray(1000) for _ in range(30)]
        for _ in range(50):
            bytearray(1000)
        ready(1)
        wait_for(0)
        before = gc.mem_alloc()
        gc.collect()
        print(before, gc.mem_alloc(), gc.mem_alloc() + gc.mem_free())
    """
    chip = booted(program, usb=True)
    heap = Heap(chip)
    seen = (heap.used_bytes, heap.size_bytes)
    chip.set_pin(BUTTON, 0)
    used, live, size = map(int, printed(chip))
    assert seen == (pytest.approx(used, abs=100), size)
    assert used - live > 45_000


def test_the_profiler_finds_the_time_and_adds_none():
    program = """
        @micropython.viper
        def kernel():
            time.sleep_us(300)
        class Thing:
            def work(self):
                time.sleep_us(100)
                kernel()
        ready(1)
        wait_for(0)
        for _ in range(10):
            Thing().work()
        ready(0)
    """
    chip, unwatched = booted(program), booted(program)
    with profile(chip) as found:
        for each in (chip, unwatched):
            each.set_pin(BUTTON, 0)
            until_ready(each, 0, poll_us=1)
    assert chip.now_us == unwatched.now_us
    assert found.calls == {"__main__.kernel": 10, "__main__.Thing.work": 10}
    assert found.own_us["__main__.kernel"] == pytest.approx(3100, abs=100)
    assert found.own_us["__main__.Thing.work"] == pytest.approx(1150, abs=150)
    assert found.total_us["__main__.Thing.work"] == pytest.approx(4250, abs=250)
    assert "kernel" in found.report().splitlines()[1]


def test_mpremote_interrupts_copies_and_resets_with_the_panel_attached(tmp_path):
    def mpremote(*words):
        command = [sys.executable, "-m", "mpremote", "connect", port, *words]
        return subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout

    program = tmp_path / "main.py"
    program.write_text(PRELUDE + screen() + "draw(RED)\nready(1)\nwait_for(0)")
    chip = booted("ready(1)\nwait_for(0)")
    with serial_bridge(chip) as port:
        mpremote("cp", str(program), ":main.py", "+", "reset")
    chip.run_until(lambda: chip.windows, 2_000_000)
    with serial_bridge(chip) as port:
        assert mpremote("exec", "print(6 * 7)").split() == ["42"]
        assert "main.py" in mpremote("ls")
    assert chip.files() == {"main.py": program.read_bytes()}
    assert chip.panel.image().getpixel((0, 0)) == (255, 0, 0)


def test_a_missing_uf2_is_explained(tmp_path, monkeypatch):
    def offline(model):
        raise SpitError("can't download MicroPython.")

    monkeypatch.setattr(uf2, "cache_dir", lambda: tmp_path)
    monkeypatch.setattr(uf2, "download_uf2", offline)
    monkeypatch.setenv("SPIT_UF2", str(tmp_path / "absent.uf2"))
    with pytest.raises(SpitError, match="not a whole UF2"):
        find_uf2()
    monkeypatch.delenv("SPIT_UF2")
    with pytest.raises(SpitError, match="set SPIT_UF2"):
        find_uf2()
