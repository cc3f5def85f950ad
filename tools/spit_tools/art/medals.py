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


def whisker(easel: Easel) -> None:
    _disc(easel, "#2a6ce0")
    easel.stroke(WHITE, [(43, 23), (57, 23)], 7)
    easel.oval(WHITE, 50, 54, 24)
    easel.stroke("#d82c3c", [(50, 54), (58, 38)], 7)


def stacker(easel: Easel) -> None:
    _disc(easel, "#1c9850")
    for colour, x, y in (("#b8dcc8", 28, 24), (WHITE, 43, 35)):
        easel.polygon(colour, [(x, y), (x + 29, y), (x + 29, y + 40), (x, y + 40)])
    easel.polygon("#d82c3c", star(57.5, 55, 2, 13, 9))


def high_five(easel: Easel) -> None:
    _disc(easel, "#d82c3c")
    easel.oval(WHITE, 53, 62, 18, 16)
    for palm, tip in (((42, 68), (25, 53)), ((42, 56), (37, 29)), ((52, 54), (52, 23)), ((63, 56), (67, 29))):
        easel.stroke(WHITE, [palm, tip], 9)


def comeback(easel: Easel) -> None:
    _disc(easel, "#1498a8")
    easel.stroke(WHITE, [(29, 40), *arc(46, 55, 17, 17, 180, 0), (63, 42)], 10)
    easel.polygon(WHITE, [(47, 44), (63, 22), (79, 44)])


def crown(easel: Easel) -> None:
    _disc(easel, "#8848d0")
    easel.polygon(_GOLD, [(28, 69), (23, 33), (39, 48), (50, 25), (61, 48), (77, 33), (72, 69)])


def unbeaten(easel: Easel) -> None:
    _disc(easel, "#182850")
    easel.stroke(WHITE, [(63, 28), (41, 28), (39, 47), *arc(49, 58, 16, 15, 240, 510)], 9)


# They are in the order of the firmware's state/medals.py.
MEDALS = [learner, first_out, careful, runner, friend, faster, explorer, keen, hat_trick]
MEDALS += [whisker, stacker, high_five, comeback, crown, unbeaten]
