"""Images of MicroPython's littlefs."""

from collections.abc import Mapping
from posixpath import dirname, join

from littlefs import LittleFS, UserContext

from spit_tools.image.blocks import ERASED, SECTOR_BYTES

_DISK_VERSION = 0x20001  # the newest that MicroPython 1.25 mounts
_SPARE_BLOCKS = 4


def pack(files: Mapping[str, bytes], size: int) -> bytes:
    image = bytearray(ERASED * size)
    _filled(image, files).unmount()
    return bytes(image)


def pack_start(files: Mapping[str, bytes], size: int) -> bytes:
    """Only the start of a filesystem of `size` bytes. It is whole, whatever the flash after it holds."""
    blocks = _filled(bytearray(ERASED * size), files).used_block_count + _SPARE_BLOCKS
    image = bytearray(ERASED * min(size, blocks * SECTOR_BYTES))
    volume = _filled(image, files)
    volume.fs_grow(size // SECTOR_BYTES)
    volume.unmount()
    return bytes(image)


def files_in(image: bytes) -> dict[str, bytes]:
    volume = _mounted(image)
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = join(folder, name)
            with volume.open(path, "rb") as file:
                files[path.lstrip("/")] = file.read()
    return files


def folders_in(image: bytes) -> set[str]:
    return {folder.lstrip("/") for folder, _, _ in _mounted(image).walk("/")} - {""}


def _filled(image: bytearray, files: Mapping[str, bytes]) -> LittleFS:
    volume = _volume(image)
    volume.format()
    volume.mount()
    for path, content in files.items():
        if folder := dirname(path).strip("/"):
            volume.makedirs(folder, exist_ok=True)
        with volume.open(path, "wb") as file:
            file.write(content)
    return volume


def _mounted(image: bytes) -> LittleFS:
    volume = _volume(bytearray(image))
    volume.mount()
    return volume


def _volume(image: bytearray) -> LittleFS:
    return LittleFS(
        UserContext(buffer=image),
        mount=False,
        block_size=SECTOR_BYTES,
        block_count=len(image) // SECTOR_BYTES,
        prog_size=256,
        disk_version=_DISK_VERSION,
    )
