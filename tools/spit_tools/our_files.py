"""The names of a build's files, and how they are told from anybody else's."""

import json

from spit_tools.locate import MAIN_FILE

MAIN = "main.py"
PACKAGE = "spit"
BOARD_CONFIG = "spit/board.json"

_BUILT_SUFFIXES = (".py", ".mpy", ".bin")


def main_signature() -> bytes:
    """The first line of main.py."""
    return MAIN_FILE.read_bytes().splitlines()[0]


def is_board_config(content: bytes) -> bool:
    """Whether some release of ours wrote this board.json."""
    try:
        config = json.loads(content)
    except ValueError:
        return False
    return isinstance(config, dict) and config.keys() >= {"spi_hz", "buttons"}


def is_built(name: str) -> bool:
    """Whether a build could have written this path. Anything else in our folder is left alone."""
    return name == BOARD_CONFIG or (name.startswith(PACKAGE + "/") and name.endswith(_BUILT_SUFFIXES))


def folders_of(paths: list[str]) -> set[str]:
    return {path[:index] for path in paths for index, letter in enumerate(path) if letter == "/"}
