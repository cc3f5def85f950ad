"""Players, their ladders and their medals."""

import pytest

from spit.rules.cards import LEFT, RIGHT
from spit_tools.people.players import play_until
from support.saves import entries_of
from support.simulated_handheld import SECOND, Handheld


def family(board="pad", **settings):
    return Handheld(board, **{"lesson_offered": 0, "game": 1, "points": 0} | settings)


def players_in_the_save(handheld):
    entries = entries_of(handheld.drive.files["spit.sav"])
    return {name: entry for name, entry in entries.items() if name not in ("settings", "match")}


def names(handheld):
    return handheld.restarted().pick("Players", "Change a player").labels()[:-2]


def test_two_presses_pick_the_other_player_whose_match_leaves_the_first_ones_ladder_alone():
    handheld = family().give(step=2).pick("1 player")
    before = handheld.saved.entries["player-0"]
    handheld.pick("Player").left.ready()
    handheld.pick("Play!").until_live().round.referee.recaps.of[LEFT].add_reaction(1000)
    handheld = handheld.win(LEFT).restarted()
    assert (handheld.saved.entries["player-0"], handheld.profile(1).step) == (before, 16)
    assert "statistics-0" not in handheld.saved.entries


@pytest.mark.parametrize(
    "path", [("1 player", "Player", "Guest", "Play!"), ("Players", "Left", "Guest", "Right", "Guest", "Back")]
)
def test_guests_change_nobodys_figures(path):
    handheld = family().give(step=2).pick(*path).start()
    before = players_in_the_save(handheld)
    play_until(handheld, "WinnerScreen", 1)
    assert (players_in_the_save(handheld), handheld.saved.settings["looks_won"]) == (before, 0)
    assert len(set(handheld.round.names)) == 2


def test_there_are_up_to_six_each_with_a_picture_of_their_own():
    handheld = family().pick("Players")
    while "Add a player" in handheld.labels():
        handheld.pick("Add a player", "Picture", "Picture", "Back")
    assert len(set(names(handheld))) == 6
    assert "New player" not in handheld.pick("Left").labels()


@pytest.mark.parametrize("board", ["pad", "pimoroni-1.14"])
def test_a_name_is_spelt_rubbed_out_and_asked_about(board):
    handheld = family(board).pick("Players", "Change a player", "Cloud", "Name")
    handheld.pick("A B C D E", "B", "K L M N O", "M", "Rub out", "K L M N O", "O", "Done")
    assert "Cloud becomes Bo" in handheld.texts()
    assert names(handheld) == ["Apple", "Cloud"]
    handheld.pick("Use the new name")
    assert handheld.restarted().start().round.names == ("Apple", "Bo")


def test_a_name_takes_no_more_letters_than_the_table_has_room_for():
    handheld = family().pick("Players", "Change a player", "Cloud", "Name", *["U V W X Y Z", "W"] * 6)
    assert "Cloud becomes WwwwK" in handheld.pick("Done").texts()


def test_a_removed_player_gives_way_to_a_guest_and_can_be_brought_back():
    handheld = family(even_up=4).give(1, name="Bo", medals=5, best_step=[3]).pick("Players")
    theirs = ("player-1", "statistics-1")
    before = [handheld.saved.entries[name] for name in theirs]
    handheld.pick("Change a player", "Bo", "Remove", "Remove Bo")
    assert handheld.restarted().start().round.names == ("Apple", "Friend")
    handheld.pick("Add a player", "Remove", "Remove Robot", "Bring back Bo", "Back")
    assert [handheld.restarted().saved.entries[name] for name in theirs] == before
    assert list(handheld.pick("Back").start().table.piles) == [3, 5]


def test_a_reset_can_be_taken_back_even_after_a_second_one():
    handheld = family().give(best_step=[3], medals=1).open_menu().pick("Statistics")
    handheld.pick(*["Reset", "Erase wins and times"] * 2)
    assert (handheld.profile().statistics["best_step"][0], handheld.profile().medals) == (0, 1)
    handheld = handheld.restarted().open_menu().pick("Statistics", "Undo the reset")
    assert handheld.profile().statistics["best_step"][0] == 3


def test_with_everybody_removed_guests_play():
    handheld = family().pick("Players")
    for name in ("Apple", "Cloud"):
        handheld.pick("Change a player", name, "Remove", "Remove " + name)
    handheld = (
        handheld.restarted().open_menu().pick("Statistics", "Player", "Back", "Medals", "Player", "Back")
    )
    handheld.pick("Players", "Left", "Guest", "Back", "Back")
    assert "GUEST WINS!" in handheld.start().win(LEFT).texts()


def test_a_new_player_inherits_nothing_from_whoever_had_the_slot():
    handheld = family(even_up=4).give(wins_over=[0, 9])
    for slot in range(2, 6):
        handheld.give(slot)
    handheld.pick(
        "Players", "Change a player", "Cloud", "Remove", "Remove Cloud", "Add a player", "Forget Cloud"
    )
    handheld.pick("Back", "Back")
    assert (list(handheld.start().table.piles), handheld.profile().statistics["wins_over"][1]) == ([5, 5], 0)


def test_the_lock_out_choice_goes_with_the_player():
    handheld = family().pick(
        "Players", "Change a player", "Apple", "Lock-outs", "Back", "Right", "Apple", "Back"
    )
    assert handheld.restarted().start().round.referee.lockouts.enabled == [True, False]


@pytest.mark.parametrize(("game", "length"), [(0, 1), (1, 3), (2, 1)])
def test_a_first_match_is_short_and_gentle_and_only_short_after_a_win(game, length):
    handheld = Handheld(game=game).start_alone()
    assert (handheld.round.names[RIGHT], handheld.saved.match.length) == ("Snail", length)
    assert handheld.round.computers.playing[0].gives_way_ms
    handheld = Handheld(game=game).give(gentle=0, step=1).start_alone()
    assert (handheld.saved.match.length, handheld.round.computers.playing[0].gives_way_ms) == (length, 0)


def test_short_matches_can_be_switched_off():
    assert Handheld().pick("1 player", "Short match", "Play!").saved.match.length == 0


def test_browsing_the_ladder_keeps_the_earned_step():
    handheld = family(step=7).pick("1 player", "Opponent", "Step", "Back")
    assert "8 of 25" in handheld.restarted().pick("1 player").texts()


@pytest.mark.parametrize(
    ("live", "cards", "lost"), [(False, 5, False), (True, 4, False), (True, 5, True), (True, 6, True)]
)
def test_quitting_is_a_loss_unless_one_is_ahead_or_nothing_has_been_spat(live, cards, lost):
    handheld = family(step=3).give(streak=[4, 4]).start_alone()
    (handheld.until_live() if live else handheld).table.layout_size[LEFT] = cards
    handheld.front_end.pause(True)
    handheld.finish_drawing()
    assert ("counts as a loss" in handheld.pick("Quit").texts()) == lost
    profile = handheld.pick("Quit to the title").restarted().profile()
    assert (profile.step, profile.statistics["streak"]) == ((2, [0, 4]) if lost else (3, [4, 4]))


def medals_of(handheld, slot=0):
    return [
        medal.name
        for medal in handheld.sandbox.load("spit.state.medals").in_set(handheld.profile(slot).medals)
    ]


def test_medals_and_looks_keep_the_numbers_that_released_saves_hold():
    load = Handheld().sandbox.load
    medals = "Learner,First out,Careful,Runner,Friend,Faster,Explorer,Keen,Hat trick,"
    medals += "Snail,Tortoise,Owl,Fox,Cheetah,Whisker,Stacker,High five,Comeback,Crown,Unbeaten"
    looks = "Felt,Night,High contrast,Garden,Pond,Dusk,Autumn,Savanna"
    by_number = sorted((medal.number, medal.name) for medal in load("spit.state.medals").MEDALS)
    assert by_number[:20] == list(enumerate(medals.split(",")))
    assert len(dict(by_number)) == len(by_number)
    assert load("spit.state.settings").LOOK.choices[:8] == looks.split(",")


@pytest.mark.parametrize(
    ("had", "recap", "medals"),
    [
        ({}, {}, []),
        ({}, {"misses": 0}, ["Careful"]),
        ({}, {"longest_run": 5}, ["Runner"]),
        ({"fastest_ms": [0, 30_000]}, {}, ["Faster"]),
        ({"matches": [1, 0, 1]}, {}, ["Explorer"]),
        ({"matches": [0, 9]}, {}, ["Keen"]),
        ({"streak": [2, 2]}, {}, ["Hat trick"]),
    ],
)
def test_what_wins_each_medal(had, recap, medals):
    handheld = family(step=5).give(medals=0b10, **had).start_alone().until_live()
    vars(handheld.round.referee.recaps.of[LEFT]).update({"misses": 1, "plays": 5} | recap)
    assert medals_of(handheld.win(LEFT)) == ["First out", *medals, "Tortoise"]


def test_both_friends_are_shown_their_medals_once():
    handheld = family().start().win(RIGHT)
    assert "3 new medals!" in handheld.texts()
    handheld.run_for(SECOND)
    assert "APPLE'S MEDALFRIEND" in handheld.start().texts()
    assert "CLOUD'S MEDALS" in handheld.pick("Next").texts()
    handheld.pick("Play again").win(RIGHT).again().win(LEFT).again().win(RIGHT)
    assert "medal" not in handheld.texts()


def test_the_shelf_opens_on_the_next_medal_and_tells_of_each():
    handheld = family().give(medals=0b11).open_menu().pick("Medals")
    assert "Next: CarefulWin a round with no miss" in handheld.texts()
    assert "Snail + a lookBeat Snail" in handheld.pick(*["Next medal"] * 13).texts()
    assert "Next: Learner" in handheld.pick("Player").texts()


@pytest.mark.parametrize(
    ("step", "look"), list(zip(range(0, 25, 5), ("Garden", "Pond", "Dusk", "Autumn", "Savanna"), strict=True))
)
def test_each_animal_unlocks_a_look(step, look):
    handheld = family(step=step).start_alone().win(LEFT)
    handheld.run_for(SECOND)
    felt = handheld.start().image().getpixel((30, 2))
    assert handheld.pick("Try a new look").image().getpixel((30, 2)) != felt
    handheld = handheld.pick("Stop playing").restarted().open_menu().pick("Handheld")
    looks = [handheld.pick("Look").screen.rows[handheld.screen.row].value for _ in range(4)]
    assert looks == ["Felt", "Night", "High contrast", look]
