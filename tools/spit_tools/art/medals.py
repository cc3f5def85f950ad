"""The medals. One for beating an opponent is that opponent's face."""

from spit_tools.art.easel import DARK, WHITE, Easel, arc, star

_GOLD = "#ffcc33"


def _disc(easel: Easel, colour: str) -> None:
    easel.polygon("#e0961a", star(50, 50, 14, 50, 44))
    easel.oval(_GOLD, 50, 50, 44)
    easel.oval(colour, 50, 50, 37)


def learner(easel: Easel) -> None:
    _disc(easel, "#2a6ce0")
    for side in (-1, 1):
        page = [(3, 37), (27, 31), (27, 65), (3, 71)]
        easel.polygon(WHITE, [(50 + side * x, y) for x, y in page])


def first_out(easel: Easel) -> None:
    _disc(easel, "#d82c3c")
    easel.stroke(WHITE, [(39, 37), (53, 28), (53, 72)], 12)


def careful(easel: Easel) -> None:
    _disc(easel, "#1c9850")
    easel.stroke(WHITE, [(30, 52), (44, 66), (70, 35)], 12)


def runner(easel: Easel) -> None:
    _disc(easel, "#8848d0")
    for x, top in ((32, 55), (50, 42), (68, 29)):
        easel.polygon(WHITE, [(x - 7, top), (x + 7, top), (x + 7, 70), (x - 7, 70)])


def friend(easel: Easel) -> None:
    _disc(easel, "#e04890")
    for x in (35, 65):
        easel.oval(WHITE, x, 40, 9.5)
        easel.polygon(WHITE, arc(x, 69, 14, 17, 180, 360))


def faster(easel: Easel) -> None:
    _disc(easel, "#182850")
    easel.polygon(_GOLD, [(60, 18), (29, 56), (47, 56), (40, 82), (71, 43), (53, 43)])


def explorer(easel: Easel) -> None:
    _disc(easel, "#1498a8")
    easel.polygon(WHITE, star(50, 50, 4, 34, 12))
    easel.oval("#d82c3c", 50, 50, 6)


def keen(easel: Easel) -> None:
    _disc(easel, "#e06818")
    easel.stroke(WHITE, [(27, 39), (35, 34), (35, 66)], 9)
    easel.stroke(WHITE, arc(61, 50, 11, 16, 0, 360), 9)


def hat_trick(easel: Easel) -> None:
    _disc(easel, "#c8e8ff")
    easel.polygon(DARK, [(33, 26), (67, 26), (65, 66), (35, 66)])
    easel.polygon("#d82c3c", [(34, 52), (66, 52), (65, 62), (35, 62)])
    easel.stroke(DARK, [(25, 66), (75, 66)], 8)


# They are in the order of the firmware's state/medal_list.py.
MEDALS = (learner, first_out, careful, runner, friend, faster, explorer, keen, hat_trick)
