"""What the table shows of the race, read from the panel."""

import pytest

from spit.rules.cards import CENTRE, LEFT, RIGHT
from spit_tools.boards import load_board
from spit_tools.people.hands import Hands
from spit_tools.people.players import play_until
from spit_tools.sim.simulator import Simulator
from support.card_reader import paper_of, read_card
from support.simulated_handheld import MS, SECOND, Handheld

RACE = (
    "rules classic; left 2C 8C | JC | - | - | -; right 2D 6D | QD | - | - | -;"
    " centre 7H | TS; reserves 3H | 3S"
)
SCHEMES = {
    "pad": ("pad", {}),
    "one press": ("pimoroni-2.8", {}),
    "higher or lower": ("waveshare-1.3", {"one_press": 0}),
}
every_scheme = pytest.mark.parametrize("scheme", SCHEMES)
both_seats = pytest.mark.parametrize("seat", [LEFT, RIGHT])


def at_the_table(scheme, record=RACE, **settings):
    board, own = SCHEMES[scheme]
    return Handheld(board, **own, **settings).start_from(record)


def first_card(handheld, scheme, seat):
    hands = handheld.hands[seat]
    is_lower = scheme == "higher or lower" and seat == RIGHT
    return hands.piles[0] if scheme == "pad" else hands.action if is_lower else hands.next


def race(scheme, winner, gap_us, **settings):
    handheld = at_the_table(scheme, **settings)
    for seat, at_us in ((winner, handheld.now_us), (1 - winner, handheld.now_us + gap_us)):
        handheld.set_pin(first_card(handheld, scheme, seat), 0, at_us)
        handheld.set_pin(first_card(handheld, scheme, seat), 1, at_us + 40 * MS)
    handheld.run_for(gap_us + 200 * MS)
    return handheld


def papers(handheld):
    picture = handheld.image()
    return [paper_of(picture, *corner) for corner in handheld.card_corners()]


def badges(handheld):
    """The sign beside each centre card, for each seat."""
    (part,) = [part for part in handheld.screen.view._parts if type(part).__name__ == "Badges"]
    return [part._sign(index) if part.observe(index) else "" for index in range(len(part.shown))]


@every_scheme
@both_seats
@pytest.mark.parametrize(
    ("gap_us", "verdict"),
    [(50_000, "50 ms"), (350_000, "350 ms"), (450_000, "450 ms")],
)
def test_the_loser_of_a_pile_is_told_by_how_much(scheme, seat, gap_us, verdict):
    handheld = race(scheme, seat, gap_us, record=RACE.replace("JC", "9C") if seat == RIGHT else RACE)
    texts = handheld.texts()
    assert all(words in texts for words in ("Too slow by", verdict, "Late"))
    assert badges(handheld)[seat] == "\x11\x12"[seat]
    if scheme == "pad":
        assert papers(handheld)[5 * (1 - seat)] == ("red" if gap_us > 400_000 else "grey")
    handheld.run_for(2 * SECOND)
    assert "Too slow" not in handheld.texts()


@every_scheme
def test_a_dead_heat_says_that_a_coin_decided(scheme):
    assert "A coin decided" in race(scheme, LEFT, 0).texts()
    texts = race(scheme, LEFT, 300).texts()
    assert "1 ms" in texts


def test_a_miss_marks_only_the_card_that_was_refused():
    handheld = at_the_table("pad")
    handheld.right.tap(handheld.right.piles[1])
    assert [stack for stack, paper in enumerate(papers(handheld)) if paper == "red"] == [6]
    assert read_card(handheld.image(), *handheld.card_corners()[6]) == "QD"
    handheld.run_for(SECOND)
    assert "red" not in papers(handheld)


@every_scheme
@pytest.mark.parametrize("state", ["live", "locked out", "counting down", "against the computer"])
def test_every_press_changes_the_panel(scheme, state):
    def prepared():
        record = RACE.replace("7H", "5H").replace("6D", "9D") if state == "counting down" else RACE
        handheld = at_the_table(scheme, record.replace("TS", "4S"), handicap_left=9)
        if state == "against the computer":
            handheld.round.seats = tuple(
                handheld.sandbox.load("spit.play.seats").Seat(handheld.round.referee, seat)
                for seat in (LEFT, RIGHT)
            )
        if state == "locked out":
            handheld.left.tap(first_card(handheld, scheme, LEFT), 400 * MS)
        return handheld

    untouched = prepared()
    untouched.run_for(60 * MS)
    for gpio in untouched.board.button_gpios:
        handheld = prepared()
        handheld.left.press(gpio, 20 * MS)
        handheld.run_for(60 * MS)
        assert handheld.panel.pixels() != untouched.panel.pixels(), gpio


@every_scheme
def test_a_press_in_the_count_after_a_pause_flashes_and_is_gone_before_the_next_beat(scheme):
    handheld = at_the_table(scheme)
    handheld.left.pause()
    handheld.pick("Resume").run_for(500 * MS)
    handheld.finish_drawing()
    before = handheld.panel.pixels()
    handheld.right.press(first_card(handheld, scheme, RIGHT), 20 * MS)
    handheld.run_for(60 * MS)
    assert handheld.panel.pixels() != before
    handheld.run_for(220 * MS)
    assert (handheld.round.count_in, handheld.panel.pixels()) == (2, before)


@every_scheme
def test_a_play_goes_out_first_and_nothing_after_it_touches_a_card(scheme):
    handheld = at_the_table(scheme)
    handheld.log_windows()
    handheld.left.tap(first_card(handheld, scheme, LEFT))
    handheld.run_for(500 * MS)
    places = handheld.card_places()
    first, second, *rest = handheld.windows
    assert [(window.x, window.y) for window in (first, second)] == [
        (
            places[CENTRE][0] + (places[CENTRE][2] - 36) // 2,
            places[CENTRE][1] + (places[CENTRE][3] - 44) // 2,
        ),
        (places[0][0] + 2, places[0][1] + 4),
    ]
    assert 3 <= len(rest) <= 8
    assert not [
        window
        for window in rest
        for x, y, width, height in places
        if x - window.width < window.x < x + width and y - window.height < window.y < y + height
    ]


def test_the_deal_lays_backs_then_turns_them_up_for_both_at_once():
    handheld = Handheld().start()
    seen = []
    for _ in range(45):
        handheld.finish_drawing()
        shown = papers(handheld)
        assert shown[:5] == shown[5:10]
        seen.append(tuple(shown[:5]))
        handheld.run_for(20 * MS)
    assert len(set(seen)) == 11
    assert (seen[0], seen[-1]) == (("empty",) * 5, ("white",) * 5)


def test_going_out_shows_before_the_result():
    handheld = at_the_table("pad", RACE.replace("2C 8C | JC", "8C | -"))
    handheld.left.tap(handheld.left.piles[0], 500 * MS)
    assert papers(handheld)[:5] == ["sun"] * 5
    handheld.run_for(400 * MS)
    assert handheld.screen_name == "RoundResultScreen"


def test_help_goes_once_it_has_been_shown_for_three_rounds():
    handheld = Handheld(game=1, points=2)
    helped = []
    for _ in range(4):
        play_until(handheld, "RoundScreen", 1)
        helped.append("pause" in handheld.until_live().texts())
        play_until(handheld, "RoundResultScreen", 1)
    assert helped == [True, True, True, False]


def test_a_new_two_button_handheld_plays_with_one_press_except_on_three_piles():
    def scheme(**settings):
        return type(Handheld("pimoroni-2.8", **settings).start().round.seats[LEFT]).__name__

    assert [scheme(), scheme(one_press=0), scheme(game=1, three=1)] == [
        "OnePressSeat",
        "HigherLowerSeat",
        "HigherLowerSeat",
    ]


@pytest.mark.parametrize(("slot", "said"), [(0, "B: lowerA: higher"), (1, "Y: lowerX: higher")])
def test_the_scheme_is_a_players_own_and_the_help_names_that_players_buttons(slot, said):
    handheld = Handheld("pimoroni-2.8", rounds_helped=3, lesson_offered=0).pick("Players", "Change a player")
    handheld.pick(("Apple", "Cloud")[slot], "Play by")
    assert "one up or down" in handheld.texts().replace("oneup", "one up")
    handheld = handheld.pick("Back", "Back").restarted().start_from(RACE)
    assert [seat.one_press for seat in handheld.round.seats] == [slot == 1, slot == 0]
    assert said in handheld.texts()


def test_a_pad_has_no_scheme_to_choose():
    assert "Play by" not in Handheld(lesson_offered=0).pick("Players", "Change a player", "Apple").labels()


def test_each_match_on_three_piles_says_what_two_buttons_do_for_its_first_round():
    handheld = Handheld("pimoroni-2.8", game=1, three=1, rounds_helped=3).start().until_live()
    assert "higher" in handheld.texts()
    assert "higher" not in handheld.win(LEFT).again().until_live().texts()


def test_the_leader_has_the_crown():
    handheld = at_the_table("pad")
    assert "\x09" not in handheld.texts()
    handheld.right.tap(handheld.right.piles[0])
    assert "\x092\x113" in handheld.texts()


def test_the_table_is_bare_of_words_while_cards_can_be_played():
    handheld = at_the_table("pad", rounds_helped=3)
    handheld.run_for(SECOND)
    assert "".join(letter for letter in handheld.texts() if letter.isalpha()) == "AppleCloud"


def test_the_computers_face_follows_the_round_and_waits_for_presses():
    def face(handheld):
        handheld.finish_drawing()
        return handheld.image().crop((218, 8, 250, 40)).tobytes()

    def against_snail(left):
        handheld = Handheld(computer=2, step=0, rounds_helped=3)
        return handheld.start_from(RACE.replace("2C 8C | JC", left).replace("2D 6D | QD", "2D 4D | 2H KD"))

    level, ahead, behind = map(against_snail, ("2C 3C 8C | JC", "2C 3C 4C 5C 6C 8C | JC", "8C | -"))
    assert "Snail" in level.texts()
    assert len({face(level), face(ahead), face(behind)}) == 3
    ahead.log_windows()
    before = face(ahead)
    ahead.left.tap(ahead.left.piles[0])
    assert face(ahead) != before
    assert [window[3:] for window in ahead.windows].index((32, 32)) > 1


def test_a_keyboards_keys_stand_beside_the_cards_unless_the_font_lacks_them():
    board = load_board("pad")

    def tabs(labels):
        simulator = Simulator(
            board, 1, key_labels=dict(zip(board.left.piles, labels, strict=False))
        ).power_on()
        for seat in (LEFT, RIGHT):
            Hands(simulator, seat).ready()
        simulator.run_for(SECOND)
        return [simulator.image().crop((0, 48 * pile, 18, 48 * pile + 48)) for pile in range(3)]

    assert [a == b for a, b in zip(tabs(["A", "\u0416", "Num 4"]), tabs([]), strict=True)] == [
        False,
        True,
        True,
    ]
