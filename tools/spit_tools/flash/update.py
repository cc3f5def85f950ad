"""Bringing a Pico's files into line with a build, in an order that survives a cut at any step."""

import math

from spit_tools.bundle import BUNDLE
from spit_tools.errors import SpitError
from spit_tools.flash.link import PicoError
from spit_tools.flash.ownership import Survey
from spit_tools.flash.pico import Pico
from spit_tools.manifest import digest
from spit_tools.our_files import BOARD_CONFIG, MAIN, folders_of
from spit_tools.programs import SPIT, mpremote

_BLOCKS_PER_FOLDER = 2
_SPARE_BLOCKS = 4  # littlefs splits a folder's listing as it grows
_POINTER_BYTES = 8  # at the start of each block of a file, on average
_NO_SPACE = ("OSError: 28", "OSError: [Errno 28] ENOSPC")


def room_advice(port: str) -> str:
    return (
        f"See your files with `{mpremote(port, 'ls')}`, and remove some with `{mpremote(port, 'rm NAME')}`."
    )


class Update:
    def __init__(self, pico: Pico, survey: Survey, files: dict[str, bytes]) -> None:
        self._pico = pico
        self._survey = survey
        self._files = files
        self._stale = [path for path in survey.our_files if path not in files]
        sizes = survey.contents.sizes
        same_size = [path for path in files if sizes.get(path) == len(files[path])]
        changed = (files.keys() - same_size) | set(self._differing(same_size))
        if BUNDLE in changed and BUNDLE in sizes:  # Beside the source there is no room for two.
            self._stale.append(BUNDLE)
        self.needed = bool(changed or self._stale)
        self._uploads = sorted({*changed, MAIN}, key=lambda path: (path == MAIN, path != BOARD_CONFIG, path))
        self._new_folders = folders_of(self._uploads) - survey.contents.folders

    def apply(self) -> None:
        self._check_room()
        try:
            self._replace_files()
        except PicoError as error:
            if error.exception not in _NO_SPACE:
                raise
            raise SpitError(f"the Pico ran out of room. {room_advice(self._pico.port)}") from None

    def _replace_files(self) -> None:
        pico, survey = self._pico, self._survey
        package = self._uploads[:-1]
        # Our main.py goes out first and comes back last, so half a game never starts. But where
        # there is no board file yet, main.py is all that shows the folder to be ours.
        if survey.main_is_ours and survey.board_config:
            pico.remove_files([MAIN])
        pico.remove_files(self._stale)
        remaining = [*self._files, *(survey.contents.sizes.keys() - self._stale)]
        pico.remove_folders(survey.folders_left_empty(remaining))
        pico.make_folders(self._new_folders)
        self._upload(package)
        if survey.main_is_foreign:
            pico.rename(MAIN, survey.next_backup)
            print(f"Your main.py is kept as /{survey.next_backup}. `{SPIT} flash --uninstall` puts it back.")
        self._upload([MAIN])

    def _upload(self, paths: list[str]) -> None:
        for path in paths:
            print(f"[{self._uploads.index(path) + 1:2}/{len(self._uploads)}] {path}", flush=True)
            self._pico.write(path, self._files[path])
        if damaged := self._differing(paths):
            # A main.py that has lost its first line would pass for somebody else's.
            self._pico.remove_files(damaged)
            raise SpitError(
                f"/{damaged[0]} arrived damaged. Try another cable, and run `{SPIT} flash` again."
            )

    def _differing(self, paths: list[str]) -> list[str]:
        found = self._pico.digests(paths)
        return [path for path in paths if found[path] != digest(self._files[path])]

    def _check_room(self) -> None:
        contents = self._survey.contents

        def blocks(path: str) -> int:
            return contents.sizes.get(path, 0) // contents.block_size

        def held(path: str) -> int:
            return 0 if path in self._stale else blocks(path)

        def wanted(path: str) -> int:
            return math.ceil(len(self._files[path]) / (contents.block_size - _POINTER_BYTES))

        growth = sum(max(0, wanted(path) - held(path)) for path in self._uploads if path != MAIN)
        # A file's old blocks are freed only once the new one is whole.
        overlap = max(min(wanted(path), held(path)) for path in self._uploads)
        overhead = wanted(MAIN) + _BLOCKS_PER_FOLDER * len(self._new_folders) + _SPARE_BLOCKS
        short = growth + overlap + overhead - contents.free_blocks - sum(map(blocks, self._stale))
        if short > 0:
            raise SpitError(
                f"there is no room on the Pico: it needs {math.ceil(short * contents.block_size / 1000)} kB "
                f"more. Nothing was changed. {room_advice(self._pico.port)}"
            )
