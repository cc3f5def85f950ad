"""Saves of every release, and storage that fails."""

import errno
from pathlib import Path

from in_browser.tabs import FULL
from spit_tools.sim.drive import MemoryDrive

SAMPLES = sorted((Path(__file__).parents[1] / "saves").glob("version-*.sav"))
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); } });"""
FAILING = {"blocked": {"before": BLOCKED}, "full": {"storage": FULL}}


class FullDrive(MemoryDrive):
    def open(self, path, mode):
        if mode != "rb":
            raise OSError(errno.ENOSPC, path)
        return super().open(path, mode)
