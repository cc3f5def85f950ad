"""Faults in the firmware, told in the terminal to the person who is editing it."""

import sys
from collections.abc import Callable
from pathlib import Path
from traceback import StackSummary, TracebackException

from spit_tools.errors import SpitError
from spit_tools.locate import PACKAGE_DIR
from spit_tools.sim.simulator import Simulator


class FirmwareError(SpitError):
    """A fault that left no crash screen to show. Its traceback has been printed."""

    def __init__(self) -> None:
        super().__init__("the firmware stopped at the error above.")


def print_fault(error: BaseException) -> None:
    """The traceback, without the simulator's own frames where the firmware's tell the story."""
    report = TracebackException.from_exception(error)
    frames = [frame for frame in report.stack if Path(frame.filename).is_relative_to(PACKAGE_DIR)]
    if frames or isinstance(error, SyntaxError):
        report.stack = StackSummary.from_list(frames)
    print("".join(report.format(chain=False)), end="", file=sys.stderr, flush=True)


class Faults:
    """Prints each fault once, whether the firmware catches it or not."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._printed: list[str] = []
        self.count = 0

    def power_on(self) -> None:
        try:
            # The firmware catches a fault in its first screen before there is a handheld to watch.
            handheld_class = self._simulator.sandbox.load("spit.handheld").Handheld
            recover = handheld_class.recover

            def print_and_recover(handheld: object, error: Exception) -> None:
                self._print(error)
                recover(handheld, error)

            handheld_class.recover = print_and_recover
            self._simulator.power_on()
        except Exception as error:
            if not self.count:  # or it only follows from the first
                self._print(error)
            raise FirmwareError from None

    def guard(self, action: Callable[[], object]) -> None:
        """As the firmware's own loop does, turn a fault into the crash screen."""
        self._printed.clear()
        try:
            action()
        except Exception as error:
            try:
                self._simulator.handheld.recover(error)
            except Exception as second_error:
                self._print(second_error)
                raise FirmwareError from None

    def _print(self, error: Exception) -> None:
        self.count += 1
        if repr(error) not in self._printed:
            self._printed.append(repr(error))
            print_fault(error)
