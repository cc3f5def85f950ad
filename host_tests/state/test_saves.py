import errno
import struct
import zlib
from pathlib import Path

import pytest

from handling import SECOND, Handheld
from spit.rules.cards import QUICK, STACK
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.players import play_until

SAMPLE = (Path(__file__).parents[1] / "saves" / "version-1.sav").read_bytes()


def with_save(content, drive=MemoryDrive):
    return Handheld(drive=drive({"spit.sav": content}))


def sealed(content):
    return content + struct.pack("<I", zlib.crc32(content))


def test_the_sample_of_version_1_opens_whole():
    """Every later release must pass this unchanged."""
    handheld = with_save(SAMPLE)
    memory = handheld.app.memory
    assert list(memory.settings) == [1, 2, 2, 1, 1, 1, 1, 1, 1, 3, 0, 1, 2, 5, 1, 0, 1, 0]
    assert (memory.wins, memory.fastest_ms) == (list(range(1, 13)), [21500, 6400])
    assert "Resume Classic, round 3" in handheld.texts()
    handheld.start()
    assert (handheld.table.rules, memory.match.length) == (STACK, 5)
    assert handheld.line("left") == "6H | TH QD | 9D AD 5H | KS 9C JS 3S | 2H QH 9S 7C AC"
    assert handheld.drive.files == {"spit.sav": SAMPLE}


@pytest.mark.parametrize("settings", [{}, {"game": 1, "points": 2}])
def test_a_match_resumes_from_the_start_of_its_round(settings):
    handheld = Handheld(**settings)
    play_until(handheld, "PickUpScreen", 1)
    play_until(handheld, "RoundScreen", 1)
    deal = [handheld.line(name) for name in ("left", "right")]
    points = bytes(handheld.app.memory.match.points)
    handheld.run_for(25 * SECOND)
    resumed = handheld.restarted()
    assert "round 2" in resumed.texts()
    assert "New match" in resumed.texts()
    resumed.start()
    assert [resumed.line(name) for name in ("left", "right")] == deal
    assert resumed.app.memory.match.points == points


def test_new_settings_wait_for_a_new_match():
    handheld = Handheld().start().restarted()
    handheld.open_menu().pick("Game and house rules", "Game", "Back", "Back")
    assert handheld.restarted().start().table.rules == 0
    handheld.open_menu().pick("New match", "Drop it for a new one")
    assert handheld.start().table.rules == QUICK


def test_wins_and_the_fastest_round_are_kept_until_reset():
    handheld = Handheld(game=1, points=0)
    play_until(handheld, "WinnerScreen", 1)
    winner = handheld.app.memory.match.winner
    length_ms = handheld.referee.out_ms - handheld.referee.opened_ms
    handheld = handheld.restarted().open_menu().pick("Statistics", "Reset", "Keep the statistics")
    assert f"Left won {1 - winner}, right won {winner}" in handheld.texts()
    assert f"Fastest Quick round: {length_ms // 100 / 10} s" in handheld.texts()
    memory = handheld.pick("Reset", "Erase wins and times").restarted().app.memory
    assert (memory.wins, memory.fastest_ms, memory.settings[0]) == ([0] * 12, [0, 0], 1)


def test_nothing_is_written_during_a_round_or_when_unchanged():
    handheld = Handheld()
    handheld.open_menu().pick("Handheld", "Sound", "Sound", "Back", "Back").run_for(200 * SECOND)
    assert handheld.drive.writes == 0
    handheld.left.ready()
    handheld.start().until_live().left.pause()
    handheld.pick("Sound").run_for(5 * SECOND)
    handheld.pick("Resume")

    def watch():
        assert handheld.drive.writes == (1 if handheld.screen_name == "RoundScreen" else 2)

    play_until(handheld, "PickUpScreen", 1, watch)
    assert "Off" in handheld.restarted().open_menu().pick("Handheld").texts()


def test_no_flipped_bit_and_no_cut_is_taken_for_a_save():
    handheld = Handheld()
    memory = handheld.sandbox.load("spit.ui.memory")
    damaged = [SAMPLE[:length] for length in range(len(SAMPLE))]
    damaged += [
        SAMPLE[:at] + bytes([SAMPLE[at] ^ 1 << at % 8]) + SAMPLE[at + 1 :] for at in range(len(SAMPLE))
    ]
    for content in damaged:
        handheld.drive.files = {"spit.sav": content}
        assert memory.Memory(handheld.handheld.storage).notice == "Damaged save set aside"
        assert handheld.drive.files == {"spit.sav.1": content}


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        (b"nonsense", "Damaged save set aside"),
        (sealed(SAMPLE[:5] + b"\x09" + SAMPLE[6:-4]), "Damaged save set aside"),
        (sealed(SAMPLE[:-56] + bytes(52)), "Damaged save set aside"),
        (sealed(SAMPLE[:-10]), "Damaged save set aside"),
        (sealed(b"SPIT\x00" + SAMPLE[5:-4]), "Damaged save set aside"),
        (sealed(b"SPIT\x02" + bytes(900)), "Newer version's save set aside"),
    ],
)
@pytest.mark.parametrize("board", ["pad", "waveshare-1.3"])
def test_an_unusable_save_is_set_aside_and_the_title_says_so(content, notice, board):
    handheld = Handheld(board, drive=MemoryDrive({"spit.sav": content, "spit.sav.1": b"earlier"}))
    assert notice in handheld.texts()
    assert handheld.start().screen_name == "RoundScreen"
    assert (handheld.drive.files["spit.sav.1"], handheld.drive.files["spit.sav.2"]) == (b"earlier", content)


class FullDrive(MemoryDrive):
    def open(self, path, mode):
        if mode != "rb":
            raise OSError(errno.ENOSPC, "full")
        return super().open(path, mode)


def test_a_full_filesystem_does_not_stop_play():
    handheld = Handheld(drive=FullDrive())
    play_until(handheld, "WinnerScreen", 1)
    handheld.run_for(SECOND)
    assert "storage is full" in handheld.open_menu().texts()


def test_a_save_that_cannot_be_set_aside_is_never_overwritten():
    class NoRenaming(MemoryDrive):
        def rename(self, old, new):
            if old == "spit.sav":
                raise OSError(errno.ENOSPC, "full")
            super().rename(old, new)

    assert with_save(b"nonsense", NoRenaming).start().drive.files == {"spit.sav": b"nonsense"}
