"""Giving a Pico W the plain Pico's MicroPython, whose first start formats over the W's files."""

from spit_tools.errors import SpitError
from spit_tools.flash import bootsel
from spit_tools.flash.copies import take_copy
from spit_tools.flash.pico import Pico
from spit_tools.flash.questions import agrees
from spit_tools.image.stock import stock_micropython


class Consent:
    """Asks when the first Pico W is met, and holds the answer for the rest."""

    def __init__(self, for_all: bool) -> None:
        self._which = "on every attached Pico W" if for_all else "now"
        self._answer: bool | None = None

    def require(self) -> None:
        if self._answer is None:
            print(
                "A Pico W's own MicroPython leaves Spit too little memory, so it needs the plain Pico's, "
                "which has no Wi-Fi or Bluetooth and can't light the W's LED.\n"
                "Installing that erases the Pico's files, so each is first copied to this computer and "
                "checked, and is put back afterwards."
            )
            self._answer = agrees(f"Install the plain Pico's MicroPython {self._which}?")
        if not self._answer:
            raise SpitError(
                "nothing was changed, because a Pico W's MicroPython is replaced only after a yes. "
                "A script can pipe a `y` into this command."
            )


def install_plain_micropython(pico: Pico, consent: Consent) -> str:
    """Returns the port on which it comes back, with no files. They wait in a copy."""
    if "://" in pico.port:
        raise SpitError(
            "a Pico W needs the plain Pico's MicroPython, which can't be installed over a network. "
            "Nothing was changed. Plug it into this computer, and leave out --port."
        )
    consent.require()
    stock = stock_micropython("RPI_PICO")
    take_copy(pico, stock.micropython.filesystem_bytes)
    other_drives = bootsel.bootsel_drives()
    print("The copy is checked. Restarting the Pico in BOOTSEL mode", flush=True)
    pico.leave_for_bootsel()
    return bootsel.install_micropython(stock.path, bootsel.await_drive(other_drives))
