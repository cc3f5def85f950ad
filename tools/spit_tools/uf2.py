"""The official MicroPython for each Pico, downloaded once into the user's cache."""

import http.client
import ssl
import urllib.request
from pathlib import Path

import platformdirs

from spit_tools.errors import SpitError
from spit_tools.image.blocks import is_whole_uf2
from spit_tools.output import write_output

SITE = "https://micropython.org"
RELEASE = "20260406-v1.28.0"

# MicroPython's name for each build that we install, and the models that get it.
MODELS = {
    "RPI_PICO": "Pico or Pico W",
    "RPI_PICO2": "Pico 2",
    "RPI_PICO2_W": "Pico 2 W",
}

_TIMEOUT_S = 30


def cache_dir() -> Path:
    return Path(platformdirs.user_cache_dir("spit"))


def cached_uf2(model: str) -> Path | None:
    """The newest whole UF2 for `model` in the cache, under the name that micropython.org gives it."""
    newest_first = sorted(cache_dir().glob(f"{model}-[0-9]*.uf2"), reverse=True)
    return next((path for path in newest_first if is_whole_uf2(path.read_bytes())), None)


def obtain_uf2(model: str) -> Path:
    return cached_uf2(model) or download_uf2(model)


def download_page(model: str) -> str:
    return f"{SITE}/download/{model}/"


def download_uf2(model: str = "RPI_PICO") -> Path:
    """Fetch MicroPython for `model`, a key of MODELS, into the cache."""
    import truststore

    path = cache_dir() / f"{model}-{RELEASE}.uf2"
    url = f"{SITE}/resources/firmware/{path.name}"
    try:
        # The system's certificates: Python's own are missing on macOS, and lack a school's proxy.
        certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        with urllib.request.urlopen(url, timeout=_TIMEOUT_S, context=certificates) as reply:
            content = reply.read()
        if not is_whole_uf2(content):
            raise OSError("what arrived is not a whole UF2 file")
    except (OSError, http.client.HTTPException) as error:
        raise SpitError(
            f"can't download MicroPython ({getattr(error, 'reason', error)}). "
            f"Get {path.name} from {download_page(model)} and put it in {path.parent}, then try again."
        ) from None
    write_output(path, content)
    return path
