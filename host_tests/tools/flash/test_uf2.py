"""Downloading MicroPython, from a server on loopback."""

import http.server
import io
import ssl
import threading

import pytest
import truststore

from spit_tools import uf2
from spit_tools.errors import SpitError
from support.fake_laptop import uf2_image

NAME = f"RPI_PICO-{uf2.RELEASE}.uf2"


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Maps each path that the server has to its content."""
    pages = {}

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in pages else 404)
            self.end_headers()
            self.wfile.write(pages.get(self.path, b""))

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(uf2, "SITE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(uf2, "cache_dir", lambda: tmp_path / "cache")
        yield pages
        server.shutdown()


def test_a_download_is_cached_for_its_model_only(site):
    site[f"/resources/firmware/{NAME}"] = uf2_image()
    assert uf2.cached_uf2("RPI_PICO") is None
    assert uf2.download_uf2("RPI_PICO").read_bytes() == uf2_image()
    assert (uf2.cached_uf2("RPI_PICO").name, uf2.cached_uf2("RPI_PICO_W")) == (NAME, None)


@pytest.mark.parametrize(
    "content",
    [None, b"", b"<html>Log in to this Wi-Fi".ljust(512), uf2_image()[:1024], uf2_image()[:-1]],
    ids=["missing", "empty", "a web page", "cut at a block", "cut in a block"],
)
def test_a_bad_download_leaves_nothing_and_says_which_file_goes_where(site, content):
    if content is not None:
        site[f"/resources/firmware/{NAME}"] = content
    with pytest.raises(SpitError) as refusal:
        uf2.download_uf2("RPI_PICO")
    assert f"Get {NAME} from {uf2.download_page('RPI_PICO')} and put it in {uf2.cache_dir()}" in str(
        refusal.value
    )
    assert not uf2.cache_dir().exists()


def test_the_newest_whole_file_in_the_cache_is_used(site):
    uf2.cache_dir().mkdir()
    for date, content in (("20250101", uf2_image()), ("20260101", uf2_image()), ("20270101", b"cut")):
        (uf2.cache_dir() / f"RPI_PICO-{date}.uf2").write_bytes(content)
    assert uf2.cached_uf2("RPI_PICO").name == "RPI_PICO-20260101.uf2"


def test_a_download_is_checked_against_the_systems_certificates(site, monkeypatch):
    def urlopen(url, timeout, context):
        assert isinstance(context, truststore.SSLContext)
        assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)
        return io.BytesIO(uf2_image())

    monkeypatch.setattr("urllib.request.urlopen", urlopen)
    assert uf2.download_uf2().read_bytes() == uf2_image()
