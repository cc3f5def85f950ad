"""Cuts the power at every step of every save, on MicroPython's own littlefs, and boots from what is left."""

import os

import vfs

from spit.device.storage import Storage
from spit.state.reading import read_save
from spit.state.saved import SavedState

BLOCK = 4096
BLOCKS = 8


class Flash:
    def __init__(self, content):
        self.content = bytearray(content)
        self.cuts = None

    def readblocks(self, block, buffer, offset=0):
        start = block * BLOCK + offset
        buffer[:] = memoryview(self.content)[start : start + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        self.change(block * BLOCK + offset, bytes(buffer))

    def ioctl(self, operation, block):
        if operation == 6:
            self.change(block * BLOCK, b"\xff" * BLOCK)
        return {4: BLOCKS, 5: BLOCK}.get(operation, 0)

    def change(self, start, data):
        """Remembers the flash as a cut would leave it: early in the step, half way, and after it."""
        for length in (9, len(data) // 2, len(data)):
            self.content[start : start + length] = data[:length]
            if self.cuts is not None:
                self.cuts.append(bytes(self.content))


def boot(flash):
    os.chdir("/")
    try:
        vfs.umount("/pico")
    except OSError:
        pass
    vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/pico")
    os.chdir("/pico")
    saved = SavedState(Storage())
    assert read_save(saved)
    return saved


def state(saved):
    return (
        saved.get("player-0").get("pace_ms"),
        saved.in_progress,
        saved.in_progress and bytes(saved.match.owner),
        saved.notice,
    )


flash = Flash(b"\xff" * BLOCK * BLOCKS)
vfs.VfsLfs2.mkfs(flash, progsize=256)
outcomes = [0, 0]
for number in range(1, 31):
    saved = boot(flash)
    old = state(saved)
    saved.put("player-0", {"pace_ms": number})
    saved.start_match(number, saved.settings)
    saved.in_progress = number % 3 > 0
    flash.cuts = []
    saved.save()
    new = state(saved)
    cuts, flash.cuts = flash.cuts, None
    for cut in cuts:
        copy = Flash(cut)
        survivor = boot(copy)
        outcomes[(old, new).index(state(survivor))] += 1
        survivor.put("player-0", {"pace_ms": 999})
        survivor.save()
        assert state(boot(copy))[0] == 999
print(*outcomes)

saved = boot(flash)
try:
    for number in range(1000):
        with open(f"filler{number}", "wb") as file:
            file.write(bytes(BLOCK if number < 3 else 120))
except OSError:
    pass
saved.put("player-0", {"pace_ms": 31})
saved.save()
print(saved.notice, state(boot(flash))[0])
