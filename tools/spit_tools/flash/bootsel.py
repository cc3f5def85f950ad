"""A Pico in BOOTSEL mode, which shows up as a drive, and putting MicroPython on it."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from spit_tools import uf2
from spit_tools.errors import InputError, SpitError
from spit_tools.flash.copies import waiting_copies
from spit_tools.flash.laptops import mount_points, permission_advice, sharing_advice
from spit_tools.flash.ports import attached_picos, several_picos
from spit_tools.flash.questions import agrees
from spit_tools.programs import SPIT

NOT_RUNNING = "the Pico is in BOOTSEL mode. Plug it in again without holding the button."

_INFO_FILE = "INFO_UF2.TXT"
_MODEL_OF_BOARD_ID = {"RPI-RP2": "RPI_PICO", "RP2350": "RPI_PICO2"}
_LINUX_LABELS = Path("/dev/disk/by-label")
_RESTART_S = 30
_POLL_S = 1.0


@dataclass(frozen=True)
class Drive:
    path: Path
    model: str  # the boot ROM knows its chip, but not whether the board has a radio


def bootsel_drives() -> list[Drive]:
    drives = []
    for path in mount_points():
        try:
            info = (path / _INFO_FILE).read_text(errors="replace")
        except OSError:
            continue
        for board_id, model in _MODEL_OF_BOARD_ID.items():
            if f"Board-ID: {board_id}" in info:
                drives.append(Drive(path, model))
    return drives


def unusable_drive() -> str | None:
    """What to do about a Pico in BOOTSEL mode whose drive we may not read, or Linux has not mounted."""
    for path in mount_points():
        if path.name.startswith(tuple(_MODEL_OF_BOARD_ID)) and _is_forbidden(path / _INFO_FILE):
            return (
                f"a Pico is in BOOTSEL mode, but you have no permission to read its drive, {path}. "
                f"{permission_advice()}, and try again."
            )
    mounted = {drive.model for drive in bootsel_drives()}
    for board_id, model in _MODEL_OF_BOARD_ID.items():
        if model not in mounted and (label := _LINUX_LABELS / board_id).exists():
            return (
                "a Pico is in BOOTSEL mode, but its drive is not mounted. "
                f"Open it in your file manager, or run `udisksctl mount -b {label}`, and try again."
            )
    return None


def _is_forbidden(path: Path) -> bool:
    try:
        path.read_bytes()
    except OSError as error:
        return isinstance(error, PermissionError)
    return False


def blank_pico() -> Drive | None:
    """The Pico in BOOTSEL mode, if that is the only Pico attached."""
    drives = bootsel_drives()
    picos = [str(drive.path) for drive in drives] + attached_picos()
    if drives and len(picos) > 1:
        raise SpitError(several_picos(picos))
    if not picos and (complaint := unusable_drive()):
        raise SpitError(complaint)
    return drives[0] if drives else None


def choose_micropython(drives: list[Drive], model: str | None) -> Path:
    """Offer MicroPython for drives that all have the same chip, and fetch it. `model` is from --model."""
    plain = drives[0].model
    has_a_w_build = f"{plain}_W" in uf2.MODELS
    name = uf2.MODELS[plain] + (f" or {uf2.MODELS[f'{plain}_W']}" if has_a_w_build else "")
    places = ", ".join(str(drive.path) for drive in drives)
    if model and model.removesuffix("_W") != plain:
        raise InputError(
            f"--model says a {uf2.MODELS[model]}, but {places} is a {name}. Nothing was changed."
        )
    print(f"There is a {name} in BOOTSEL mode at {places}. Spit needs MicroPython on it.")
    if not has_a_w_build and not waiting_copies():
        print("This erases a Pico W's files. To keep them, answer no, and plug it in without the button.")
    if not agrees("Download the official MicroPython and copy it there, in place of any program it has?"):
        other = f" (for a W, {uf2.download_page(plain + '_W')})" if has_a_w_build else ""
        raise SpitError(
            f"nothing was changed. To do it yourself, copy the .uf2 file from {uf2.download_page(plain)}"
            f"{other} to {places}, and run `{SPIT} flash` again."
        )
    if has_a_w_build and not model:
        # The two builds keep their files in different places, so the wrong one would lose them.
        subject = "it" if len(drives) == 1 else "every one"
        radio = "a metal-lidded radio chip at the end away from the USB plug"
        if agrees(f"Is {subject} a {uf2.MODELS[f'{plain}_W']}, with {radio}?"):
            model = f"{plain}_W"
    try:
        return uf2.obtain_uf2(model or plain)
    except SpitError as error:
        raise SpitError(f"{error} Or copy that file straight to {places}.") from None


def await_drive(others: list[Drive]) -> Drive:
    """The drive of a Pico that has just been sent into BOOTSEL mode."""
    deadline = time.monotonic() + _RESTART_S
    while not (new := [drive for drive in bootsel_drives() if drive not in others]):
        if time.monotonic() > deadline:
            missing = f"the Pico's drive has not appeared. {sharing_advice() or 'Check the cable.'}"
            raise SpitError(unusable_drive() or missing)
        time.sleep(_POLL_S)
    if len(new) > 1:
        raise SpitError(several_picos([str(drive.path) for drive in new]))
    return new[0]


def install_micropython(image: Path, drive: Drive) -> str:
    """Returns the Pico's port, once it has restarted into it."""
    running = set(attached_picos())
    print(f"Copying {image.name} to {drive.path}", flush=True)
    _copy(image, drive)
    return _await_restart(running)


def _copy(image: Path, drive: Drive) -> None:
    try:
        with (drive.path / image.name).open("wb") as file:
            file.write(image.read_bytes())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # The Pico restarts on the last block, and its drive may vanish before the file is closed.
        time.sleep(_POLL_S)
        if drive in bootsel_drives():
            raise SpitError(
                f"can't write to {drive.path}: {error.strerror}. "
                f"Copy {image} there yourself, and run `{SPIT} flash` again."
            ) from None


def _await_restart(already_running: set[str]) -> str:
    deadline = time.monotonic() + _RESTART_S
    while not (new := set(attached_picos()) - already_running):
        if time.monotonic() > deadline:
            advice = sharing_advice() or "Unplug it, and plug it in without holding any button."
            raise SpitError(
                f"MicroPython was copied, but the Pico has not come back. {advice} "
                f"Then run `{SPIT} flash` again."
            )
        time.sleep(_POLL_S)
    # A new port gets its permissions a moment after its name.
    time.sleep(_POLL_S)
    return min(new)
