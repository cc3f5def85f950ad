"""Where the firmware and the board files are: in the checkout, or else among the installed packages."""

from pathlib import Path

import spit

_DATA = Path(__file__).resolve().parent / "data"  # Only a wheel has it.
PACKAGE_DIR = Path(spit.__file__).resolve().parent
FIRMWARE_DIR = PACKAGE_DIR.parent  # After an install it holds other people's packages too.
_ROOT = _DATA if _DATA.is_dir() else FIRMWARE_DIR.parent

MAIN_FILE = _ROOT / "firmware" / "main.py"
BOARDS_DIR = _ROOT / "hardware" / "boards"
