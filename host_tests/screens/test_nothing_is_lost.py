"""Whatever is done in the menus, nothing goes that a question didn't name, and no two players look alike."""

import random
from collections import Counter

import pytest

from spit.rules.cards import LEFT, NOBODY
from support.glasses import for_one_player
from support.saves import entries_of, format_3
from support.simulated_handheld import SECOND, Handheld

BOARDS = ("pad", "pimoroni-1.14", for_one_player("pad"))
ACTIONS = 250
COUNTED = ("matches", "wins_over", "step_wins", "step_losses")
# The walk favours these rows, or it would seldom get as far as a question.
FAVOURITES = (
    "Play",
    "Add",
    "Change",
    "Remove",
    "Bring",
    "Stat",
    "Reset",
    "Undo",
    "New",
    "Done",
    "Carry",
    "1 p",
)
DULL = ("Learn to play", "Self-test", "Handheld", "Game and house rules", "Waits", "Medals")


def belongings(handheld):
    """Returns how much there is of each thing that could be lost. A key starts with its kind and owners."""
    entries = {name: handheld.saved.get(name) for name in handheld.saved.entries if "guest" not in name}
    if handheld.saved.in_progress:
        entries["waiting-now"] = handheld.saved.interrupted()
    found = Counter()
    for name, entry in entries.items():
        kind, _, slot = name.partition("-")
        if kind == "player":
            found["player", (int(slot),)] = 1
            found["name", (int(slot),), entry.get("name", "")] = 1
            found.update(
                ("medal", (int(slot),), bit) for bit in range(32) if entry.get("medals", 0) >> bit & 1
            )
        elif kind in ("statistics", "erased"):
            for statistic in COUNTED:
                for place, count in enumerate(entry.get(statistic, [])):
                    owners = (int(slot), place) if statistic == "wins_over" else (int(slot),)
                    found["count", owners, statistic, place] += count
                    found["shown", owners, statistic, place] += count * (kind == "statistics")
        elif kind == "waiting":
            chosen = entry["settings"]
            keys = ["player_alone"] if chosen["computer"] else ["player_left", "player_right"]
            found["match", tuple(sorted(chosen[key] for key in keys)), tuple(entry["generator"])] += 1
    return found


def may_go(question, thing, slot):
    kind, owners = thing[:2]
    return {
        "RenameMenu": kind == "name" and owners == (slot,),
        "ResetMenu": kind == "shown" and owners[0] == slot,
        "ForgetMenu": slot in owners,
        "DropMatchMenu": kind == "match",
        "QuitMenu": kind == "match",
    }.get(question, False)


def named_by(handheld):
    """Returns the slot of the player whom the question names, if any."""
    words = handheld.screen.warning
    profiles = handheld.sandbox.load("spit.state.profiles").everybody(handheld.saved)
    return next(
        (each.slot for each in profiles if words.startswith((each.called() + " ", each.called() + "'"))), -1
    )


def pick_a_row(handheld, chance):
    """Returns the question that was answered with yes, if any, and whom it named."""
    labels = [label for label in handheld.labels() if label not in DULL]
    is_a_question = hasattr(handheld.screen, "yes")
    weights = [6 if label.startswith(FAVOURITES) else 1 for label in labels]
    label = chance.choices(labels, [1, 3] if is_a_question else weights)[0]
    answer = (handheld.screen_name, named_by(handheld)) if is_a_question and label == labels[1] else ("", -1)
    starts_a_match = handheld.screen_name == "TitleScreen" and label == labels[0]
    handheld.pick(label)
    if starts_a_match:
        handheld.right.ready()
    return answer


def act(handheld, chance):
    if handheld.screen_name == "RoundScreen":
        if chance.random() < 0.2:
            handheld.until_live().left.pause()
            return "", -1
        handheld.win(chance.choice([0, 1]))
        return "QuitMenu", -1  # A round that is played moves its own match on.
    if hasattr(handheld.screen, "rows"):
        return pick_a_row(handheld, chance)
    handheld.run_for(SECOND)
    handheld.press_on() if chance.random() < 0.7 else handheld.start()
    return "", -1


def assert_nobody_alike(handheld):
    profiles = handheld.sandbox.load("spit.state.profiles").everybody(handheld.saved)
    assert (
        len({each.picture for each in profiles}) == len({each.called() for each in profiles}) == len(profiles)
    )


def test_any_sequence_of_menus_matches_and_power_cuts():
    answered = {question for seed in range(6) for question in walk(seed)}
    assert answered == {
        "",
        "RenameMenu",
        "ResetMenu",
        "RemoveMenu",
        "ForgetMenu",
        "DropMatchMenu",
        "QuitMenu",
    }


def walk(seed):
    """Yields each question that it answers with yes."""
    chance = random.Random(seed)
    handheld = Handheld(game=1, points=seed % 2, lesson_offered=0)
    count = min(4 + seed, 6)
    for slot in range(count):
        handheld.give(slot, medals=slot, matches=[slot + 1], wins_over=[3] * count, removed=int(slot == 3))
    handheld.saved.save()
    for action in range(ACTIONS):
        before, question, slot = belongings(handheld), "", -1
        if chance.random() < (0.4 if handheld.screen_name == "RoundScreen" else 0.03):
            handheld.run_for(2 * SECOND)  # A change in a menu is written after 1.5 s.
            handheld = Handheld(chance.choice(BOARDS), 1000 * seed + action, handheld.drive)
        else:
            question, slot = act(handheld, chance)
        gone = list(before - belongings(handheld))
        assert [thing for thing in gone if not may_go(question, thing, slot)] == [], (seed, action, question)
        assert question == "ForgetMenu" or sum(thing[0] == "match" for thing in gone) <= 1
        assert_nobody_alike(handheld)
        yield question


def family(**settings):
    return Handheld(lesson_offered=0, game=1, **settings)


def remove(handheld, *names):
    for name in names:
        handheld.pick("Change a player", name, "Remove", "Remove " + name)
    return handheld


def test_every_removed_player_comes_back_whole_whatever_else_was_erased():
    handheld = family().give(0, medals=7).give(1, step=9, matches=[4]).give(2, matches=[1])
    before = belongings(handheld), handheld.saved.entries["player-1"]
    remove(handheld.pick("Players"), "Apple", "Cloud").pick("Back", "Menu", "Statistics", "Player")
    handheld = handheld.pick("Reset", "Erase wins and times", "Undo the reset").restarted()
    handheld.pick("Players", "Bring back Apple", "Back", "Bring back Cloud", "Back", "Change a player")
    assert handheld.labels()[:3] == ["Apple", "Cloud", "Robot"]
    assert (belongings(handheld), handheld.saved.entries["player-1"]) == before


def test_a_removed_players_place_is_taken_only_when_there_is_no_other_and_after_asking_by_name():
    handheld = family().give(0, medals=7).give(1, medals=1).give(2).give(3).give(4)
    remove(handheld.pick("Players"), "Apple", "Cloud").pick("Add a player", "Back", "Add a player")
    assert "Cloud goes for good" in handheld.texts()
    assert "Bring back Cloud" in handheld.pick("Keep Cloud").labels()
    handheld.pick("Add a player", "Forget Cloud", "Back")
    assert [label for label in handheld.labels() if "Bring" in label] == ["Bring back Apple"]
    assert handheld.restarted().profile(1).medals == 0


@pytest.mark.parametrize(("losses", "streak"), [([0], [5, 5]), ([1], [2, 4])])
def test_undoing_a_reset_adds_to_what_has_been_played_since_and_touches_nothing_else(losses, streak):
    earlier = {
        "matches": [3],
        "best_step": [9],
        "fastest_ms": [900, 800],
        "reactions_alone": [1],
        "streak": [3, 4],
    }
    since = {"matches": [2, 1], "best_step": [4, 2], "fastest_ms": [950, 0, 70], "reactions_alone": [2]}
    handheld = (
        family().give(medals=0xF, **earlier).open_menu().pick("Statistics", "Reset", "Erase wins and times")
    )
    handheld.give(medals=0x7F, step=8, name="Ann", lock_outs=0, streak=[2, 2], step_losses=losses, **since)
    player = handheld.saved.entries["player-0"]
    handheld = handheld.pick("Undo the reset").restarted()
    assert handheld.saved.entries["player-0"] == player
    assert {name: handheld.profile().statistics[name] for name in earlier} == {
        "matches": [5, 1, 0],
        "best_step": [9, 2, 0],
        "fastest_ms": [900, 800, 70],
        "reactions_alone": [1, 2],
        "streak": streak,
    }
    assert "Undo the reset" not in handheld.open_menu().pick("Statistics").labels()


@pytest.mark.parametrize("other", [{"name": "A"}, {"name": "A", "removed": 1}])
def test_a_name_that_another_player_has_is_refused(other):
    handheld = family().give(0, **other).pick("Players", "Change a player", "Cloud", "Name", "A B C D E", "A")
    assert "DoneThat name is taken" in handheld.pick("Done").texts()
    assert handheld.pick("A B C D E", "B", "Done").screen_name == "RenameMenu"


def test_no_picture_is_offered_that_would_call_a_player_by_anothers_name():
    handheld = family().give(0, name="Daisy").pick("Players", "Change a player", "Cloud")
    names = {handheld.pick("Picture").profile(1).called() for _ in range(8)}
    assert names == {"Cloud", "Robot", "Ghost", "Alien", "Heart", "Cake"}


def test_two_guests_are_never_called_the_same():
    handheld = remove(family().pick("Players", "Right", "Guest"), "Apple").pick("Back")
    assert handheld.start().round.names == ("Friend", "Guest")


def test_players_whom_an_earlier_release_made_alike_are_told_apart():
    twins = {
        f"player-{slot}": {"picture": 0, "name": name} for slot, name in enumerate(["", "", "Mum", "Mum"])
    }
    handheld = Handheld()
    handheld.drive.files["spit.sav"] = format_3({"settings": {}} | twins)
    handheld = handheld.restarted()
    assert_nobody_alike(handheld)
    assert [handheld.profile(slot).called() for slot in (0, 2, 3)] == ["Apple", "Mum", "Mum 4"]


def test_dropping_a_match_after_a_power_cut_is_no_loss():
    handheld = family(step=3).give(streak=[4, 4]).start_alone().win(1).restarted()
    before = handheld.saved.entries.copy()
    assert "Nobody wins" in handheld.pick("New match").texts()
    assert handheld.pick("Drop it for a new one").restarted().saved.entries == before


def test_a_waiting_match_leaves_everybody_else_a_game_and_stays_its_players():
    handheld = family().start_alone().win(LEFT).restarted()
    assert handheld.labels()[:3] == ["Carry on", "1 player", "2 players"]
    handheld.pick("2 players").right.ready()
    assert handheld.round.names == ("Apple", "Cloud")
    handheld = handheld.restarted().pick("1 player", "Player", "Cloud")
    assert "Carry on" not in handheld.labels()
    handheld = handheld.pick("Play!").restarted().pick("Players", "1 player", "Apple", "Back")
    assert list(handheld.pick("1 player", "Carry on").saved.match.points) == [1, 0]
    assert {name for name in handheld.saved.entries if "waiting" in name} == {"waiting-1", "waiting-0-1"}


def test_the_ladder_asks_before_a_new_match_replaces_the_players_own():
    handheld = family().start_alone().win(LEFT).restarted().pick("1 player", "Opponent", "Play!")
    handheld.pick("Keep the old match", "Play!", "Drop it for a new one")
    assert (handheld.round.names[1], list(handheld.saved.match.points)) == ("Tortoise", [0, 0])


@pytest.mark.parametrize(
    "seated", [("Right", "Guest"), ("Change a player", "Cloud", "Remove", "Remove Cloud")]
)
def test_a_pairs_match_is_not_offered_to_another_pair(seated):
    handheld = family().start().win(LEFT).restarted().pick("Players", *seated, "Back")
    assert list(handheld.start().saved.match.points) == [0, 0]
    assert handheld.saved.get("waiting-0-1")["points"] == [1, 0]


def test_a_pair_who_change_ends_take_their_cards_with_them():
    handheld = Handheld(lesson_offered=0).start().win(LEFT)
    owner = list(handheld.saved.match.owner)
    handheld = handheld.restarted().pick("Players", "Left", "Cloud", "Back").start()
    assert handheld.round.names == ("Cloud", "Apple")
    assert list(handheld.saved.match.owner) == [1 - seat for seat in owner]


def test_on_a_board_for_one_a_pairs_match_goes_on_waiting_and_a_lone_one_changes_ends():
    pad = family().start().win(LEFT).restarted()
    pad.start_alone(pad.right).win(1)
    picopad = Handheld("picopad", drive=pad.drive).start()
    assert (picopad.round.names[LEFT], list(picopad.saved.match.points)) == ("You", [1, 0])
    picopad.restarted().pick("New match", "Drop it for a new one").start()
    matches = (pad := pad.restarted()).sandbox.load("spit.state.matches")
    assert matches.waiting(pad.saved, NOBODY)["points"] == [1, 0]


def test_the_lessons_medal_is_written_at_once():
    handheld = Handheld()
    handheld.flow.go(handheld.routes.lesson_end(LEFT, 0))
    assert entries_of(handheld.drive.files["spit.sav"])["player-0"]["medals"] == 1


def test_a_screen_that_saves_as_it_opens_does_not_wait_for_the_last_screens_clock():
    handheld = family(points=0).start_alone().win(LEFT)
    handheld.run_for(40 * SECOND)
    handheld.left.ready()
    handheld.run_for(2 * SECOND)
    assert (handheld.screen_name, handheld.restarted().profile().unseen_medals) == ("NewMedalsMenu", 0)
