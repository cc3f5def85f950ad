"""A build's account of itself, for `spit check` and for the firmware's failed_start.py."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from spit.version import VERSION
from spit_tools.our_files import BOARD_CONFIG, PACKAGE

MANIFEST = f"{PACKAGE}/manifest.bin"  # It holds JSON.
DIGEST_BYTES = 8


@dataclass(frozen=True)
class Manifest:
    version: str
    board: str
    digests: dict[str, str]  # by path
    is_source: bool


def digest(content: bytes) -> str:
    return hashlib.sha256(content).digest()[:DIGEST_BYTES].hex()


def manifest_of(board_name: str, files: Mapping[str, bytes], is_source: bool) -> bytes:
    digests = {path: digest(content) for path, content in sorted(files.items())}
    # With this copy, a failed start knows which pins to keep off even if the board's file is damaged.
    config = {"config": json.loads(files[BOARD_CONFIG])}
    manifest = Manifest(VERSION, board_name, digests, is_source)
    return json.dumps(asdict(manifest) | config, separators=(",", ":")).encode()


def parse_manifest(content: bytes) -> Manifest | None:
    """None if it is damaged."""
    try:
        found = json.loads(content)
        return Manifest(
            str(found["version"]), str(found["board"]), dict(found["digests"]), bool(found.get("is_source"))
        )
    except (ValueError, KeyError, TypeError):
        return None
