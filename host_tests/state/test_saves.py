import errno
import json
from pathlib import Path

import pytest

from spit.play.ladder import pace_ms
from spit.rules.games import QUICK, STACK
from spit_tools.people.players import play_until
from spit_tools.sim.drive import MemoryDrive
from support.saves import entries_of, format_2, format_3, sealed
from support.simulated_handheld import SECOND, Handheld

SAVES = Path(__file__).parents[1] / "saves"
SAMPLE = (SAVES / "version-1.sav").read_bytes()
SAMPLE_SETTINGS = {
    "game": 1, "rounds": 2, "points": 2, "nowrap": 1, "stack": 1, "three": 1, "slap": 1, "one_hand": 1,
    "computer": 1, "handicap_left": 2,
    "handicap_right": 5, "seating": 1, "sound": 0, "brightness": 1, "lesson_offered": 0,
}  # fmt: skip
LEVELS_MS = (3000, 2000, 1300, 900, 600)


def with_save(content, drive=MemoryDrive):
    return Handheld(drive=drive({"spit.sav": content}))


def test_the_sample_of_version_1_opens_whole():
    """Every later release must find these values in it."""
    handheld = with_save(SAMPLE)
    saved = handheld.saved
    assert saved.settings.items() >= SAMPLE_SETTINGS.items()
    first, second = handheld.profile(0), handheld.profile(1)
    assert (first.lock_outs, second.lock_outs, first.one_press, second.one_press) == (0, 1, 0, 0)
    assert pace_ms(first.step) == pytest.approx(LEVELS_MS[3], rel=0.06)
    assert (first.statistics["wins_over"][1], second.statistics["wins_over"][0]) == (1, 2)
    for name, by_level in (("step_wins", [3, 4, 5, 6, 7]), ("step_losses", [8, 9, 10, 11, 12])):
        counts = {pace_ms(step): count for step, count in enumerate(first.statistics[name]) if count}
        assert list(counts.values()) == by_level
        assert list(counts) == pytest.approx(LEVELS_MS, rel=0.06)
    assert first.statistics["fastest_ms"][:2] == [21500, 6400]
    assert "Classic round 3 restarts" in handheld.texts()
    handheld.start()
    assert (handheld.table.rules, saved.match.length) == (STACK, 5)
    assert handheld.line("left") == "6H | TH QD | 9D AD 5H | KS 9C JS 3S | 2H QH 9S 7C AC"
    assert handheld.drive.files == {"spit.sav": SAMPLE}


def test_the_sample_of_version_2_opens_whole():
    """Every later release must find these values in it."""
    sample = (SAVES / "version-2.sav").read_bytes()
    written = json.loads(sample[5:-4])
    handheld = with_save(sample)
    saved = handheld.saved
    first, second = handheld.profile(0), handheld.profile(1)
    pair = saved.get("pair-0-1")
    moved = {"step": first.step, "lock_out_left": first.lock_outs, "lock_out_right": second.lock_outs}
    moved |= {
        "cursor": 1 - first.one_press,
        "even_up": pair["even_up"],
        "evening": 8 + pair["tenths"] / 10,
        "evening_follows": pair["follows"],
    }
    assert (saved.settings | moved).items() >= written["settings"].items()
    counts = first.statistics | {
        "seat_wins": [first.statistics["wins_over"][1], second.statistics["wins_over"][0]],
        "reactions_left": first.statistics["reactions_together"],
        "reactions_right": second.statistics["reactions_together"],
    }
    assert counts.items() >= written["statistics"].items()
    handheld.start()
    assert (handheld.round.names, saved.match.rounds_played) == (("Tortoise", "You"), 1)
    assert handheld.line("left") == "8H | 7D JH | AC TD TC | QC KD 9C TH | JD 8D AS 7S 6S"
    assert handheld.drive.files == {"spit.sav": sample}
    handheld.right.pause()
    handheld.pick("Quit", "Quit to the title").start()
    assert (handheld.table.game.title, list(saved.match.points)) == ("Speed", [0, 1])
    assert handheld.line("left") == "5H TH AH KC 3H | JD 8S 3C 2C TS | 2H TD QD 9D 4D | KS 4C 5D JH 8C | -"


@pytest.mark.parametrize("shelved", [7, {}, {"settings": {}, "points": [9, 9]}])
def test_an_impossible_shelved_match_is_found_at_power_on(shelved):
    saved = with_save(format_2({"settings": {}, "statistics": {}, "shelved": shelved})).saved
    assert (saved.notice, saved.entries.keys()) == ("Damaged save set aside", {"player-0", "player-1"})


@pytest.mark.parametrize("settings", [{}, {"game": 1, "points": 2}])
def test_a_match_resumes_from_the_start_of_its_round(settings):
    handheld = Handheld(**settings)
    play_until(handheld, "RoundResultScreen", 1)
    play_until(handheld, "RoundScreen", 1)
    deal = [handheld.line(name) for name in ("left", "right")]
    points = bytes(handheld.saved.match.points)
    handheld.run_for(25 * SECOND)
    resumed = handheld.restarted()
    assert "round 2" in resumed.texts()
    assert "New match" in resumed.texts()
    resumed.start()
    assert [resumed.line(name) for name in ("left", "right")] == deal
    assert resumed.saved.match.points == points


def test_new_settings_wait_for_a_new_match():
    handheld = Handheld().start().restarted()
    handheld.open_menu().pick("Game and house rules", "Game", "Back", "Back")
    assert handheld.restarted().start().table.rules == 0
    handheld.pick("New match", "Drop it for a new one")
    assert handheld.start().table.rules == QUICK


def test_wins_and_the_fastest_round_are_kept_until_reset():
    handheld = Handheld(game=1, points=0)
    play_until(handheld, "WinnerScreen", 1)
    winner = handheld.saved.match.winner
    length_ms = handheld.round.phases.out_ms - handheld.round.phases.countdown.opened_ms
    handheld = handheld.restarted().open_menu().pick("Statistics", "Reset", "Keep the statistics")
    assert f"Beat Cloud{1 - winner}Lost to Cloud{winner}" in handheld.texts()
    handheld.pick(*["Player"] * winner)
    assert f"Quick{length_ms // 100 / 10}" in handheld.pick("Next page").texts()
    handheld = handheld.pick("Reset", "Erase wins and times").restarted()
    left = [any(map(any, handheld.profile(slot).statistics.values())) for slot in (winner, 1 - winner)]
    assert (left, handheld.saved.settings["game"]) == ([False, True], 1)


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

    play_until(handheld, "RoundResultScreen", 1, watch)
    assert "Off" in handheld.restarted().open_menu().pick("Handheld").texts()


def test_no_flipped_bit_and_no_cut_is_taken_for_a_save():
    handheld = Handheld()
    read_save = handheld.sandbox.load("spit.state.rescue").read_any_save
    damaged = [SAMPLE[:length] for length in range(len(SAMPLE))]
    damaged += [
        SAMPLE[:at] + bytes([SAMPLE[at] ^ 1 << at % 8]) + SAMPLE[at + 1 :] for at in range(len(SAMPLE))
    ]
    for content in damaged:
        handheld.drive.files = {"spit.sav": content}
        saved = type(handheld.saved)(handheld.handheld.storage)
        read_save(saved)
        assert saved.notice == "Damaged save set aside"
        assert handheld.drive.files == {"spit.sav.1": content}


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        (b"nonsense", "Damaged save set aside"),
        (sealed(SAMPLE[:5] + b"\x09" + SAMPLE[6:-4]), "Damaged save set aside"),
        (sealed(SAMPLE[:-56] + bytes(52)), "Damaged save set aside"),
        (sealed(SAMPLE[:-10]), "Damaged save set aside"),
        (sealed(b"SPIT\x00" + SAMPLE[5:-4]), "Damaged save set aside"),
        (sealed(b"SPIT\x05" + bytes(900)), "Newer save set aside"),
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


def test_a_full_filesystem_does_not_stop_play_and_every_result_says_so():
    handheld = Handheld(drive=FullDrive())
    for screen_name in ("RoundResultScreen", "WinnerScreen"):
        play_until(handheld, screen_name, 1)
        assert "storage is full" in handheld.texts()
    assert "storage is full" in handheld.press_on().pick("Stop playing").texts()


def test_a_save_that_cannot_be_set_aside_is_never_overwritten():
    class NoRenaming(MemoryDrive):
        def rename(self, old, new):
            if old == "spit.sav":
                raise OSError(errno.ENOSPC, "full")
            super().rename(old, new)

    assert with_save(b"nonsense", NoRenaming).start().drive.files == {"spit.sav": b"nonsense"}


def document_of(handheld):
    return entries_of(handheld.drive.files["spit.sav"])


def test_a_migrated_save_is_the_same_once_it_has_been_written_in_todays_format():
    handheld = with_save(SAMPLE)
    handheld.open_menu().pick("Handheld", "Sound", "Back")
    again = handheld.restarted()
    assert again.drive.files["spit.sav"][4] == 4
    assert again.saved.settings == handheld.saved.settings
    assert again.saved.entries == handheld.saved.entries
    assert again.start().line("left") == with_save(SAMPLE).start().line("left")


def test_what_a_save_lacks_takes_its_default():
    handheld = with_save(format_2({"settings": {"game": 1}, "statistics": {"fastest_ms": [900]}}))
    saved, fresh = handheld.saved, Handheld().saved
    assert (saved.notice, saved.settings) == ("", fresh.settings | {"game": 1})
    assert handheld.profile().statistics == Handheld().profile().statistics | {"fastest_ms": [900, 0, 0]}


def test_what_a_later_release_added_is_kept():
    counts = {"streak": [1, 2, 3], "jumps": [7]}
    later = {
        "settings": {"theme": 3, "game": 1, "points": 0},
        "player-0": {"hat": 2},
        "statistics-0": counts,
        "player-1": {},
        "pets": ["cat"],
    }
    saved = document_of(with_save(format_3(later)).start().win(0))
    assert (saved["settings"]["theme"], saved["pets"], saved["player-0"]["hat"]) == (3, ["cat"], 2)
    assert saved["statistics-0"].items() > counts.items()


@pytest.mark.parametrize(
    ("name", "entry", "notice"),
    [
        ("player-0", {"name": 7}, "Damaged"),
        ("statistics-0", {"streak": [-1]}, "Damaged"),
        ("statistics-0", {"streak": [True]}, "Damaged"),
        ("player-0", {"lock_outs": "no"}, "Damaged"),
        ("player-0", [], "Damaged"),
        ("player-0", {"picture": 99}, "Newer"),
        ("player-5", {"step": 99}, "Newer"),
        ("pair-0-1", {"tenths": 0.5}, "Damaged"),
        ("erased", {"slot": 0}, "Damaged"),
    ],
)
def test_an_impossible_player_or_pair_is_found_at_power_on(name, entry, notice):
    assert with_save(format_3({"settings": {}, name: entry})).saved.notice == notice + " save set aside"


def test_the_sample_of_version_3_opens_whole():
    """Every later release must find these values in it."""
    sample = (SAVES / "version-3.sav").read_bytes()
    handheld = with_save(sample)
    assert [handheld.profile(slot).called() for slot in range(3)] == ["Apple", "Hannah", "Ghost"]
    for name, written in entries_of(sample).items():
        if name.startswith("player-"):
            assert {key: getattr(handheld.profile(int(name[-1])), key) for key in written} == written
        elif name.startswith("statistics-"):
            counts = handheld.profile(int(name[-1])).statistics
            assert {key: counts[key][: len(written[key])] for key in written} == written
    handheld.start()
    assert (handheld.round.names, list(handheld.table.piles)) == (("Hannah", "Apple"), [5, 3])
    assert handheld.drive.files == {"spit.sav": sample}


def test_format_3_keeps_its_looks_its_shelved_match_and_what_could_be_brought_back():
    entries = entries_of((SAVES / "version-3.sav").read_bytes())
    entries["shelved"] = entries.pop("match")
    counts = {"matches": [7]}
    reset, removed = (
        with_save(
            format_3(entries | {"erased": {"slot": slot, "player": {"name": "Bo"}, "statistics": counts}})
        )
        for slot in (0, 3)
    )
    assert reset.open_menu().pick("Statistics", "Undo the reset").profile().statistics["matches"] == [7, 2, 0]
    assert (reset.profile().called(), reset.profile().step) == ("Apple", 19)
    assert removed.pick("Players", "Bring back Bo", "Back", "Back").profile(3).statistics["matches"][0] == 7
    removed.open_menu().pick("Handheld")
    looks = [removed.pick("Look").screen.rows[removed.screen.row].value for _ in range(4)]
    assert looks == ["Night", "High contrast", "Garden", "Felt"]
    assert removed.pick("Back", "Back").labels()[0] == "Carry on"


@pytest.mark.parametrize("cursor", [0, 1])
@pytest.mark.parametrize("version", [2, 3])
def test_a_save_that_chose_the_cursor_gets_higher_or_lower_and_is_told_how_it_plays(version, cursor):
    chosen = {"cursor": cursor, "rounds_helped": 3}
    if version == 2:
        save = format_2({"settings": chosen, "statistics": {}})
    else:
        save = format_3({"settings": chosen, "player-0": {}, "player-1": {}})
    handheld = Handheld("pimoroni-2.8", drive=MemoryDrive({"spit.sav": save})).start().until_live()
    assert [seat.one_press for seat in handheld.round.seats] == [not cursor] * 2
    assert ("higher" in handheld.texts(), "cursor" in handheld.saved.settings) == (cursor, False)


def test_the_sample_of_version_4_opens_whole():
    """Every later release must find these values in it."""
    handheld = with_save((SAVES / "version-4.sav").read_bytes())
    assert (handheld.saved.notice, handheld.labels()[0]) == ("", "Carry on")
    assert handheld.pick("Players", "Bring back Ghost", "Back", "Back").profile(2).called() == "Ghost"
    handheld.open_menu().pick("Statistics", "Player", "Undo the reset", "Back", "Back")
    assert handheld.profile(1).statistics["matches"] == [0, 1, 0]
    assert [(each.one_press, each.offered) for each in map(handheld.profile, (0, 1))] == [(1, 0), (0, 1)]
    assert handheld.profile(1).medals_due == 8
    assert handheld.pick("2 players").start().round.names == ("Hannah", "Apple")
    people = {0: handheld.profile(1), 1: handheld.profile(0)}
    rivalry = handheld.sandbox.load("spit.state.pairs").Rivalry(handheld.saved, people)
    assert (rivalry.results, rivalry.run, rivalry.crown) == ([1, 1, 1, 0], 1, 1)
    assert list(handheld.saved.match.generator.words) == [19451, 52309, 45883, 72]
    assert handheld.restarted().pick("1 player", "Carry on").round.names == ("You", "Fox")


def played_by(name, step):
    return format_3({"settings": {}, "player-0": {"name": name, "step": step, "medals": 1}})


def test_a_save_that_an_older_release_set_aside_comes_back():
    newer = played_by("Ann", 9)
    handheld = Handheld(drive=MemoryDrive({"spit.sav.1": newer}))
    assert "Your old save is back" in handheld.texts()
    again = handheld.restarted()
    assert (again.saved.notice, again.profile().called(), again.profile().step) == ("", "Ann", 9)
    assert (sorted(again.drive.files), again.drive.files["spit.old.1"]) == (["spit.old.1", "spit.sav"], newer)


def test_whoever_played_on_the_older_release_meanwhile_joins_as_another_player():
    files = {"spit.sav": SAMPLE, "spit.sav.1": played_by("Ann", 9), "spit.sav.2": b"nonsense"}
    handheld = Handheld(drive=MemoryDrive(files)).restarted()
    assert [handheld.profile(slot).step for slot in range(2)] == [9, 18]
    assert handheld.profile(0).picture != handheld.profile(1).picture
    assert set(handheld.drive.files.values()) > set(files.values())
    assert handheld.drive.files["spit.sav.1"] == b"nonsense"


def test_an_older_save_that_was_set_aside_never_replaces_the_one_in_use():
    files = {"spit.sav": played_by("Bo", 3), "spit.sav.1": (SAVES / "version-2.sav").read_bytes()}
    handheld = Handheld(drive=MemoryDrive(files))
    assert ([handheld.profile(slot).step for slot in range(2)], handheld.saved.in_progress) == (
        [3, 8],
        False,
    )


@pytest.mark.parametrize("renames", range(3))
def test_a_power_cut_while_an_old_save_comes_back_doubles_nobody(renames):
    class PowerCutError(Exception):
        pass

    class Cut(MemoryDrive):
        left = renames

        def rename(self, old, new):
            self.left -= 1
            if self.left == -1:
                raise PowerCutError
            super().rename(old, new)

    drive = Cut({"spit.sav": played_by("Ann", 3), "spit.sav.1": played_by("Ann", 9)})
    with pytest.raises(PowerCutError):
        Handheld(drive=drive)
    handheld = Handheld(drive=drive).restarted()
    assert handheld.open_menu().pick("Players", "Change a player").labels()[:-2] == ["Ann", "Ann 2"]
    assert [handheld.profile(slot).step for slot in range(2)] == [3, 9]


def test_with_no_room_both_saves_stay_as_they_are():
    files = {"spit.sav": SAMPLE, "spit.sav.1": played_by("Ann", 9)}
    handheld = Handheld(drive=FullDrive(files)).start()
    assert (handheld.round.names[0], handheld.drive.files) == ("Ann", files)


def test_a_choice_that_a_later_release_added_sets_the_save_aside():
    handheld = with_save(format_2({"settings": {"game": 99}, "statistics": {}}))
    assert (handheld.saved.notice, list(handheld.drive.files)) == (
        "Newer save set aside",
        ["spit.sav.1"],
    )


@pytest.mark.parametrize(
    ("game", "field", "value", "opens"),
    [
        (1, "points", [2, 2], True),
        (1, "points", [3, 0], False),
        (1, "points", [0, -1], False),
        (0, "points", [0, 1], False),
        (0, "owner", [1] * 52, False),
        (0, "owner", [2] + [0] * 51, False),
        (0, "owner", [0, 1], False),
        (0, "generator", [65536, 0, 0, 0], False),
        (0, "rounds", "3", False),
        (0, "settings", {"game": 0.5}, False),
        (0, "settings", 7, False),
    ],
)
def test_an_impossible_match_is_not_resumed(game, field, value, opens):
    document = document_of(Handheld(game=game).start())
    document["match"][field] = value
    saved = with_save(format_3(document)).saved
    assert (saved.in_progress, saved.notice) == (opens, "" if opens else "Damaged save set aside")


def test_impossible_points_are_refused_in_format_1_too():
    points_at = -4 - 52 - 8 - 2
    assert with_save(sealed(SAMPLE[:points_at] + b"\x01" + SAMPLE[points_at + 1 : -4])).saved.notice


@pytest.mark.parametrize("document", [[], 3, {}, {"settings": {}}, {"settings": {}, "statistics": [1]}])
def test_a_document_of_another_shape_is_damaged(document):
    assert with_save(format_2(document)).saved.notice == "Damaged save set aside"


def test_a_save_that_cannot_be_read_is_kept_and_not_taken_for_no_save():
    class Unreadable(MemoryDrive):
        def open(self, path, mode):
            if mode == "rb":
                raise OSError(errno.EIO, "bad block")
            return super().open(path, mode)

    handheld = with_save(SAMPLE, Unreadable)
    assert "Damaged save set aside" in handheld.texts()
    assert handheld.start().drive.files["spit.sav.1"] == SAMPLE


def test_the_computer_does_not_set_the_fastest_round():
    handheld = Handheld(computer=2, step=22)
    play_until(handheld, "RoundResultScreen", 1, pace_us=5 * SECOND)
    assert (handheld.table.gone_out(), max(handheld.profile().statistics["fastest_ms"])) == (1, 0)
