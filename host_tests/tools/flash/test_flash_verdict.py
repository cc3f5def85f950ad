"""`spit flash` is done only once the game has reported its title."""

import pytest

from spit_tools import build
from spit_tools.boards import load_board
from spit_tools.programs import SPIT
from support.fake_laptop import Laptop
from support.fake_repl import FakePico

TRACEBACK = '# Traceback (most recent call last):\n#   File "spit.handheld", in run\n# {}\n'
FAILED = "# Spit failed to start\n" + TRACEBACK + "Spit failed to start\n"


@pytest.fixture
def laptop(tmp_path, monkeypatch, capsys):
    return Laptop(tmp_path, monkeypatch, capsys)


def refusal(laptop, pico):
    laptop.plug_in(pico)
    result = laptop.spit("flash", "--board", "pad")
    assert (result.status, "Done" in result.out) == (1, False)
    assert pico.files().items() >= build.build_files(load_board("pad")).items()
    return result.err


def saying(words, files=None):
    pico = FakePico(files)
    pico.game_says = words
    return pico


def test_a_game_at_its_title_is_done(laptop):
    laptop.plug_in(FakePico())
    assert "Done: the game reached its title" in laptop.spit("flash", "--board", "pad").out


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ("MemoryError: memory allocation failed", "Too little of the heap"),
        ("ValueError: incompatible .mpy file", "can't load the compiled files"),
        ("ValueError: bad SCK pin", "right board"),
        ("KeyError: width", f"{SPIT} check"),
    ],
)
def test_a_failed_start_gives_the_error_and_what_to_do(laptop, error, advice):
    pico = saying(FAILED.format(error))
    message = refusal(laptop, pico)
    assert all(words in message for words in (f"failed to start ({error})", "spit.handheld", advice))
    assert (pico.resets, "boot.py" in message) == (1, False)


def test_a_crash_in_place_of_the_title_is_a_failed_start(laptop):
    pico = saying(TRACEBACK.format("OSError: 5") + "Spit started: crashes=1 held=0\n")
    assert "failed to start (OSError: 5)" in refusal(laptop, pico)


def test_held_buttons_are_named(laptop):
    message = refusal(laptop, saying(f"Spit started: crashes=0 held={1 << 1 | 1 << 11}\n"))
    assert "self-test, because these buttons read as held: GP3 (left pile 2), GP21 (right ACTION)." in message


def test_a_boot_py_that_fails_is_named_with_its_error(laptop):
    message = refusal(laptop, FakePico({"boot.py": b"1 / 0"}))
    assert all(words in message for words in ("without starting", "ZeroDivisionError", "'/my_boot.py'"))


def test_a_boot_py_that_hangs_is_named_and_the_pico_is_left_on_usb(laptop):
    pico = FakePico({"boot.py": b"pass"})
    pico.boot_py_hangs = True
    message = refusal(laptop, pico)
    assert ("never reported" in message, "'/my_boot.py'" in message, pico.resets) == (True, True, 0)


def test_a_pico_that_drops_off_usb_as_the_game_starts(laptop):
    class Shorted(FakePico):
        def receive(self, data):
            reply = super().receive(data)
            self.powered = b"Spit started" not in reply
            return reply

    assert "short circuit" in refusal(laptop, Shorted())


def test_all_counts_a_failed_start_as_a_failure(laptop):
    laptop.plug_in(saying(FAILED.format("KeyError: width")), "/dev/fake0")
    laptop.plug_in(FakePico(), "/dev/fake1")
    result = laptop.spit("flash", "--all", "--board", "pad")
    assert result.status == 1
    assert result.out.splitlines()[-2:] == [
        "  /dev/fake0  FAILED: the files are in place, but the game failed to start (KeyError: width).",
        "  /dev/fake1  flashed for pad",
    ]
