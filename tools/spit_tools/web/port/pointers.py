"""Viper's pointers, for its functions run as plain Python. Like viper's, they check no index."""

from uctypes import ARRAY, INT32, UINT8, UINT16, addressof, struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_COUNT = 1 << 20  # more than any buffer has
_BYTES: "Any" = {"items": (ARRAY, UINT8 | _COUNT)}
_HALVES: "Any" = {"items": (ARRAY, UINT16 | _COUNT)}
_WORDS: "Any" = {"items": (ARRAY, INT32 | _COUNT)}


def ptr8(place: bytes | int) -> object:
    return struct(place if isinstance(place, int) else addressof(place), _BYTES).items


def ptr16(buffer: bytes) -> object:
    return struct(addressof(buffer), _HALVES).items


def ptr32(place: bytes | int) -> object:
    return struct(place if isinstance(place, int) else addressof(place), _WORDS).items


uint = addressof
