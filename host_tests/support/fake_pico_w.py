"""A Pico W on a fake laptop, through BOOTSEL mode to a new MicroPython, which formats over its files."""

import shutil

from spit_tools.image.binary_info import describe
from spit_tools.image.blocks import is_whole_uf2
from support.fake_boot_rom import drop
from support.fake_repl import FakePico

PICO_W = "Raspberry Pi Pico W with RP2040"


class FakePicoW:
    def __init__(self, laptop, files, number=0):
        self._laptop, self._number = laptop, number
        self._port = f"/dev/fake{number}"
        self.drive = None
        self.on_bootsel = self.show_drive
        self.on_new_micropython = lambda pico: None
        self.give_its_own_micropython(files)
        laptop.meanwhile.append(self._take_any_uf2)

    def give_its_own_micropython(self, files):
        self.pico = FakePico(files, blocks=212, serial_number=bytes([self._number]))
        self.pico.model, self.pico.heap_bytes = PICO_W, 210_016
        self.pico.machine.bootloader = self._leave_usb
        self.plug_in()

    def plug_in(self):
        self.pico.power_on()
        self._laptop.plug_in(self.pico, self._port)

    def show_drive(self):
        self.drive = self._laptop.mount("RPI-RP2", f"drive{self._number}")

    def _leave_usb(self):
        self._laptop.ports[:] = [info for info in self._laptop.ports if info.device != self._port]
        del self._laptop.devices[self._port]
        self.on_bootsel()

    def _take_any_uf2(self):
        images = (
            [path.read_bytes() for path in self.drive.glob("*.uf2") if path.is_file()] if self.drive else []
        )
        for image in filter(is_whole_uf2, images):
            assert describe(drop(image, bytes(2 << 20))).board == "pico"
            self._laptop.drives.remove(self.drive)
            shutil.rmtree(self.drive)
            self.drive = None
            self.pico = FakePico(blocks=352, serial_number=self.pico.serial_number)
            self._port = f"/dev/back{self._number}"
            self.plug_in()
            self.on_new_micropython(self.pico)
