"""The table at each kind of moment, reached on any board."""

from spit.rules.cards import LEFT
from support.reference_pictures import waited
from support.simulated_handheld import MS, SECOND, Handheld

FULL = (
    "rules quick; left 6C | QH KC | - | 2S | 6H; right 2D | - | 5C | 5H | -;"
    " centre KH 9H | 4S 9S; draw KS QD JD JS"
)
STACKED = (
    "rules classic stack; left 8C 4C+4S | 3C 2C 9D | KC | AC 7D 6C | TC;"
    " right 6D | 2D JS | 8S 9C KD | 3H | 5S QD;"
    " centre 7H | JH; reserves 5H 2H | 3S"
)
RACE = (
    "rules classic; left 2H 4C 9S | 3C 2C 9D | KC | AC 4D 6C | TC 9C;"
    " right 6D | 2D JS | 8S JC KD | 3H | 2S QD; centre 7H | KH; reserves 5H 4H | 3S"
)
STUCK = (
    "rules classic; left 2H 4C 9S | - | KC | 5S 4D 6C | TC 9C; right 6D | 2D JS | 8S JC KD | 9D | -;"
    " centre 7H 8H 9H TH JH QH KH AH 2C 3C 4H 5H 6H 7C 8C 7D 8D 7S 6S 5C 4S 3H | QC JD QD KS AS 2S 3S;"
    " reserves 5D 3D AD AC TD | TS QS"
)
LAST_CARD = (
    "rules classic; left 8C | - | - | - | -; right 6D | 2D | - | QS | -; centre 7H | 9S; reserves 3H | 3S"
)


def play(handheld, seat, pile, upper=True):
    """Press for that pile's card, or with one press a card for that centre pile."""
    hands = handheld.hands[seat]
    hands.press(hands.piles[pile] if hands.piles else hands.next if upper else hands.action)
    return handheld


def photo_finish(board, **settings):
    handheld = Handheld(board, rounds_helped=3, **settings).start_from(RACE)
    waited(play(handheld, 1, 4, upper=False), 500 * MS)
    waited(play(handheld, 0, 3), 48 * MS)
    return waited(play(handheld, 1, 0), 150 * MS)


def against_the_computer(board, **settings):
    handheld = Handheld(board, rounds_helped=3, step=15, **settings).start_alone().until_live()
    return waited(handheld, 6 * SECOND)


def miss_and_wait(board):
    handheld = Handheld(board, handicap_right=6).start_from(RACE.replace("KC", "3D"))
    waited(play(handheld, 1, 4, upper=False), 1500 * MS)
    return waited(play(handheld, 0, 1, upper=False), 205 * MS)


def tie(board):
    handheld = Handheld(board, game=1).start_from(FULL)
    hands = handheld.left
    hands.tap(hands.piles[2]) if hands.piles else hands.tap(hands.action, 1100 * MS)
    return waited(handheld, 200 * MS)


def going_out(board, **settings):
    return waited(play(Handheld(board, **settings).start_from(LAST_CARD), 0, 0), 250 * MS)


def paused(board):
    handheld = Handheld(board).start().until_live()
    handheld.left.pause()
    return handheld


def quick_lesson(board):
    handheld = Handheld(board, game=1)
    handheld.flow.go(handheld.routes.set_lesson(LEFT, 8 if handheld.left.piles else 7))
    return handheld


TABLES = {
    "countdown": lambda board: waited(Handheld(board).start(), 1500 * MS),
    "stuck": lambda board: waited(Handheld(board, rounds_helped=3).start_from(STUCK), 1100 * MS),
    "spit": lambda board: waited(Handheld(board, rounds_helped=3).start_from(STUCK), 1600 * MS),
    "table": lambda board: waited(Handheld(board).start().until_live(), 100 * MS),
    "miss-and-wait": miss_and_wait,
    "hint": lambda board: waited(Handheld(board).start_from(STACKED), 9 * SECOND),
    "deal": lambda board: waited(Handheld(board).start(), 620 * MS),
    "photo-finish": photo_finish,
    "face-to-face": lambda board: photo_finish(board, seating=1),
    "three-piles": lambda board: waited(Handheld(board, game=1, three=1).start().until_live(), 500 * MS),
    "three-face-to-face": lambda board: waited(
        Handheld(board, game=1, three=1, seating=1).start(), 3 * SECOND
    ),
    "computer": against_the_computer,
    "going-out": going_out,
    "tie": tie,
    "slap": lambda board: going_out(board, slap=1),
    "resuming": lambda board: paused(board).pick("Resume"),
    "lesson": lambda board: Handheld(board).learn(),
    "lesson-three-piles": lambda board: Handheld(board, game=1, three=1).learn(),
    "lesson-discard": quick_lesson,
}
