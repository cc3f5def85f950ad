"""An RP2040 that runs on the caller's thread, for an exact span of chip time."""

import operator
from collections.abc import Callable

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.rp2040 import RP2040

from spit_tools.chip.errors import ChipError
from spit_tools.chip.peripherals import CYCLE_NS, ExactTimer, PwmRegisters, RingOscillator, SystemPll

# Keys of rp2040py's table of peripherals: the top 20 bits of the address.
_PLL_SYS, _PWM, _TIMER, _ROSC = 0x40028, 0x40050, 0x40054, 0x40060


class Processor:
    def __init__(self, flash: bytes, seed: int) -> None:
        # rp2040py's inner loop reads these three attributes by name.
        self.rp2040 = mcu = _fast_rp2040()
        self.clock = mcu.clock
        self.stopped = False

        self.on_reset: list[Callable[[], None]] = []
        self.pwm = PwmRegisters(mcu)
        self._cycles_before_reset = 0
        self._deadline = self.clock.create_alarm(self.stop)
        mcu.logger = _FaultLogger()
        mcu.timer = ExactTimer(mcu, "TIMER")
        mcu.peripherals[_TIMER] = mcu.timer
        mcu.peripherals[_PWM] = self.pwm
        mcu.peripherals[_PLL_SYS] = SystemPll(mcu, "PLL_SYS")
        mcu.peripherals[_ROSC] = RingOscillator(mcu, seed)
        mcu.on_break = self._halt
        mcu.watchdog.on_watchdog_trigger = self._reset
        # This hook runs on every call, and a built-in does nothing faster than a lambda.
        mcu.core.bl_taken = operator.is_  # type: ignore[assignment]
        self._keep_divisions_out_of_cycles()
        mcu.load_bootrom(BOOTROM_B1)
        mcu.flash[: len(flash)] = flash
        # The inner loop polls each PIO block after every instruction, and we use none.
        self._pio_blocks, mcu.pio = mcu.pio, []
        mcu.leave_reset()

    @property
    def awake_ns(self) -> int:
        return int(self._cycles_before_reset + self.rp2040.core.cycles) * CYCLE_NS

    def run(self, until_ns: float) -> None:
        """Run until that time or a call of `stop`, and finish the instruction in progress."""
        self._deadline.schedule(max(0, until_ns - self.clock.nanos))
        self.stopped = False
        while not self.stopped:
            execute_batch(self, 1)  # type: ignore[arg-type]
        self._deadline.cancel()

    def stop(self) -> None:
        self.stopped = True

    def _keep_divisions_out_of_cycles(self) -> None:
        """The divider adds to the core's cycle count but not to the clock, and sleep is their difference."""
        core, sio = self.rp2040.core, self.rp2040.sio
        original = sio.update_hardware_divider

        def divide(signed: bool) -> None:
            cycles = core.cycles
            original(signed)
            core.cycles = cycles

        sio.update_hardware_divider = divide  # type: ignore[method-assign]

    def _reset(self) -> None:
        mcu = self.rp2040
        self._cycles_before_reset += mcu.core.cycles
        mcu.pio = self._pio_blocks
        mcu.enter_reset(from_watchdog=True)
        mcu.pio = []
        self.pwm.reset()
        for callback in self.on_reset:
            callback()
        mcu.leave_reset()

    def _halt(self, code: int) -> None:
        raise ChipError(f"the core halted on breakpoint {code} at 0x{self.rp2040.core.pc:08x}")


def _fast_rp2040() -> RP2040:
    """The compiled core looks these methods up by name on every memory access, in case of overrides.

    Finding them already bound nearly doubles its speed.
    """
    mcu = RP2040()
    for verb in ("read", "write"):
        for bits in (8, 16, 32):
            name = f"{verb}_uint{bits}"
            setattr(mcu, name, getattr(mcu, name))
    return mcu


class _FaultLogger:
    """rp2040py only warns of things that fault a real core. Its other messages are noise."""

    _FAULTS = ("not 32 bit aligned", "is not implemented yet")

    def debug(self, component_name: str, message: str) -> None:
        pass

    def info(self, component_name: str, message: str) -> None:
        pass

    def warning(self, component_name: str, message: str) -> None:
        if any(fault in message for fault in self._FAULTS):
            self.error(component_name, message)

    def error(self, component_name: str, message: str) -> None:
        raise ChipError(f"{component_name}: {message}")
