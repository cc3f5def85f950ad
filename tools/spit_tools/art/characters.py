"""The opponents' faces, and the prizes."""

import math

from spit_tools.art.easel import DARK, WHITE, Easel, Mood, arc, star

_GOLD = "#ffcc33"
_DEEP_GOLD = "#e0961a"
_CREAM = "#fff0d2"
_BLUSH = "#f2728a"


def snail(easel: Easel) -> None:
    skin = "#ffdf94"
    easel.oval("#b4509e", 66, 55, 32)
    easel.oval("#ec8cce", 66, 54, 28)
    spiral = [(turn / 10, 2 + turn * 0.19) for turn in range(120)]
    easel.stroke("#b4509e", [(68 + r * math.cos(a + 2.5), 54 + r * math.sin(a + 2.5)) for a, r in spiral], 4)
    easel.polygon(skin, [(26, 80), (78, 83), (99, 96), (26, 96)])
    easel.stroke(skin, [(27, 60), (27, 79)], 34)
    easel.oval(skin, 27, 58, 23, 20)
    for root, tip in ((20, 13), (34, 40)):
        easel.stroke(skin, [(root, 45), (tip, 22)], 7)
        easel.oval(skin, tip, 17, 13)
        easel.eye(tip, 17, 10.5)
    for x in (11, 43):
        easel.oval(_BLUSH, x, 56, 4.5, 3.5)
    easel.mouth(27, 60, 11)


def tortoise(easel: Easel) -> None:
    skin = "#9be15d"
    easel.stroke(skin, [(16, 74), (13, 87)], 20)
    easel.polygon("#8a5424", arc(50, 72, 48, 66, 180, 360))
    for plate in (
        [(38, 12), (50, 9), (50, 34), (36, 34), (32, 22)],
        [(31, 14), (26, 22), (31, 37), (20, 44), (12, 38), (19, 23)],
        [(10, 44), (19, 50), (19, 66), (6, 66)],
    ):
        easel.polygon("#d29448", plate)
    easel.stroke("#f0c878", [(5, 72), (50, 72)], 10)
    easel.oval("#4c9a38", 50, 65, 30.5, 30.5)
    easel.oval(skin, 50, 64, 28, 28)
    easel.eye(38, 57, 9.5)
    easel.oval(_BLUSH, 30, 73, 4.5, 3.5)
    easel.mirror()
    easel.mouth(50, 76, 12)


def owl(easel: Easel) -> None:
    feather = "#9a7be0"
    easel.polygon(feather, [(8, 3), (42, 18), (12, 44)])
    easel.oval(feather, 50, 56, 44, 42)
    easel.oval("#6c4cb4", 13, 72, 10, 20)
    easel.oval("#d8c8ff", 50, 84, 25, 14)
    for x, y in ((38, 82), (50, 88)):
        easel.stroke("#6c4cb4", [(x - 4, y - 2), (x, y + 2), (x + 4, y - 2)], 2.5)
    easel.oval(_CREAM, 31, 45, 21)
    easel.eye(32, 45, 14.5, _GOLD)
    easel.stroke("#6c4cb4", [(12, 12), (30, 20), (50, 32)], 5)
    easel.polygon("#ff9020", [(50, 50), (41, 58), (50, 74)])
    easel.mirror()


def fox(easel: Easel) -> None:
    fur = "#ff7a2a"
    easel.polygon(fur, [(9, 1), (44, 24), (10, 52)])
    easel.polygon("#7a2c18", [(15, 13), (32, 26), (16, 38)])
    easel.oval(fur, 50, 54, 41, 35)
    easel.polygon(_CREAM, [(0, 60), (14, 54), (32, 60), (44, 74), (50, 74), (50, 98), (38, 93), (14, 77)])
    easel.eye(32, 49, 9)
    if easel.mood is Mood.KEEN:
        easel.polygon(fur, [(20, 36), (44, 36), (44, 47), (20, 40)])
        easel.stroke(DARK, [(22, 40), (41, 46)], 2.8)
    easel.oval(DARK, 50, 74, 7, 5.2)
    easel.mirror()
    easel.mouth(50, 84, 10)


def cheetah(easel: Easel) -> None:
    fur = "#ffc238"
    easel.oval(fur, 17, 20, 15)
    easel.oval("#7a4418", 18, 21, 8.5)
    easel.oval(fur, 50, 54, 44, 42)
    for x, y, radius in ((50, 19, 3), (38, 22, 3), (44, 30, 2.6), (28, 29, 2.6), (14, 50, 3), (15, 63, 3.2),
                         (24, 68, 2.6), (22, 78, 2.8)):  # fmt: skip
        easel.oval("#7a4418", x, y, radius)
    easel.oval(_CREAM, 50, 79, 21, 17)
    easel.stroke(DARK, [(39, 52), (38, 62), (32, 71), (31, 79)], 3.2)
    easel.oval(DARK, 32, 48, 11)
    easel.eye(32, 48, 9)
    if easel.mood is Mood.KEEN:
        easel.polygon(fur, [(19, 34), (46, 34), (46, 46), (19, 38)])
        easel.stroke(DARK, [(21, 38.5), (43, 45.5)], 3.2)
    easel.polygon(DARK, [(41, 66), (50, 65), (50, 76)])
    if easel.mood is Mood.KEEN:
        easel.stroke(DARK, [(50, 72), *arc(43, 78, 7, 6, 0, 150)], 2.8)
    easel.mirror()
    if easel.mood is not Mood.KEEN:
        easel.mouth(50, 81, 10)


def trophy(easel: Easel) -> None:
    easel.stroke(_DEEP_GOLD, [(26, 15), *arc(26, 17, 19, 30, 180, 80)], 6)
    easel.polygon(_DEEP_GOLD, [(44, 55), (50, 55), (50, 82), (32, 82), (43, 72)])
    easel.polygon(_GOLD, [(22, 8), *arc(50, 18, 28, 44, 180, 90), (50, 8)])
    easel.stroke("#ffe890", [(22, 7), (50, 7)], 7)
    easel.polygon("#8a5424", [(27, 81), (50, 81), (50, 97), (24, 97)])
    easel.polygon(_GOLD, [(38, 86), (50, 86), (50, 92), (38, 92)])
    easel.mirror()
    easel.polygon(WHITE, star(50, 33, 5, 16, 7))


def crown(easel: Easel) -> None:
    easel.polygon(_GOLD, [(14, 94), (7, 30), (31, 58), (50, 18), (50, 94)])
    easel.polygon(_DEEP_GOLD, [(13, 80), (50, 80), (50, 96), (15, 96)])
    for x, y in ((9, 28), (50, 16)):
        easel.oval("#ffe890", x, y, 8)
    easel.mirror()
    easel.oval("#d82c3c", 50, 62, 8)


def point(easel: Easel) -> None:
    easel.polygon(_GOLD, star(50, 55, 5, 54, 26))


def no_point(easel: Easel) -> None:
    outline = star(50, 55, 5, 46, 22)
    easel.stroke("#ffffff66", [*outline, outline[0]], 6)


# They are in the order of the firmware's play/opponents.py.
FACES = (snail, tortoise, owl, fox, cheetah)
