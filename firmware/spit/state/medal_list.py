"""What the medals are called, and how they are won. They are in the order of medals.py."""

from collections import namedtuple

from spit.play.opponents import OPPONENTS

# `look` is what it unlocks.
Medal = namedtuple("Medal", "name how look")

MEDALS = [
    Medal("Learner", "Finish the lesson", ""),
    Medal("First out", "Win a round", ""),
    Medal("Careful", "Win a round with no miss", ""),
    Medal("Runner", "Play 5 cards in a row", ""),
    Medal("Friend", "Finish a match with a friend", ""),
    Medal("Faster", "Beat your own best time", ""),
    Medal("Explorer", "Play three different games", ""),
    Medal("Keen", "Finish 10 matches", ""),
    Medal("Hat trick", "Win 3 in a row by yourself", ""),
] + [Medal(opponent.name, "Beat " + opponent.name, opponent.unlocks) for opponent in OPPONENTS]


def in_set(medals: int) -> list[int]:
    return [number for number in range(len(MEDALS)) if medals >> number & 1]
