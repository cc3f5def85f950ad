"""Where each kind of computer puts a USB drive, and what it may need before a program can see the Pico."""

import platform as system
import re
import string
import sys
from pathlib import Path

_LINUX_MOUNTS = Path("/proc/mounts")
_CHROMEBOOK_SHARES = Path("/mnt/chromeos")
_FAT = ("vfat", "msdos")
# WSL and a Chromebook run Linux in a virtual machine, which gets the computer's drives by one of these.
_SHARED = ("9p", "drvfs", "virtiofs")


def mount_points(platform: str = sys.platform) -> list[Path]:
    if platform == "win32":
        return [Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:]]
    if platform == "darwin":
        return _inside(Path("/Volumes"))
    found = []
    for path, kind in _linux_mounts():
        if kind in _FAT + _SHARED:
            found.append(path)
        if kind in _SHARED:
            found += _inside(path / "removable")  # A Chromebook has one mount for all that it shares.
    return list(dict.fromkeys(found))


def _inside(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def _linux_mounts() -> list[tuple[Path, str]]:
    """Each with its kind of filesystem."""
    mounts = _LINUX_MOUNTS.read_text(errors="surrogateescape") if _LINUX_MOUNTS.exists() else ""
    return [
        (Path(re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), fields[1])), fields[2])
        for fields in map(str.split, mounts.splitlines())
    ]


def sharing_advice() -> str | None:
    """What to do where Linux sees no USB device until it is handed one."""
    if "microsoft" in system.release().lower():
        return (
            "WSL sees no USB device by itself. Hand it a running Pico from PowerShell, with `usbipd list`, "
            "`usbipd bind --busid ID` and `usbipd attach --wsl --auto-attach --busid ID`. For one in BOOTSEL "
            "mode, as drive E:, run `sudo mkdir -p /mnt/e && sudo mount -t drvfs E: /mnt/e`. "
            "Or install Spit in Windows itself, and flash from there."
        )
    if _CHROMEBOOK_SHARES.is_dir():
        return (
            "A Chromebook's Linux sees no USB device by itself. Switch a running Pico on under Settings, "
            "Linux, Manage USB devices. For one in BOOTSEL mode, right-click its drive in Files, and choose "
            "Share with Linux."
        )
    return None


def permission_advice(platform: str = sys.platform) -> str:
    if platform == "darwin":
        return (
            "In System Settings, under Privacy & Security, Files & Folders, let your terminal use "
            "Removable Volumes"
        )
    return "Mount it as yourself, by opening it in your file manager"
