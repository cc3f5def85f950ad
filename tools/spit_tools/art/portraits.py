"""The pictures that players choose from. They are things, because the animals are the computer."""

from spit_tools.art.easel import DARK, WHITE, Easel, arc, star

_BLUSH = "#f2728a"


def _face(easel: Easel, y: float, apart: float = 15, eye: float = 9.5) -> None:
    for x in (50 - apart, 50 + apart):
        easel.eye(x, y, eye)
    easel.mouth(50, y + eye + 9, 11)


def apple(easel: Easel) -> None:
    easel.stroke("#8a5424", [(50, 26), (47, 6)], 6)
    easel.oval("#7ed348", 66, 12, 15, 8)
    for x in (36, 64):
        easel.oval("#ff4d42", x, 58, 31, 38)
    _face(easel, 52)


def cloud(easel: Easel) -> None:
    for x, y, radius in ((22, 62, 21), (78, 62, 21), (40, 38, 25), (66, 42, 20)):
        easel.oval("#9cdcff", x, y, radius)
    easel.stroke("#9cdcff", [(24, 64), (76, 64)], 42)
    _face(easel, 50)


def robot(easel: Easel) -> None:
    easel.stroke("#8894a4", [(50, 26), (50, 10)], 5)
    easel.oval("#ff4d42", 50, 8, 8)
    easel.stroke("#ffc238", [(7, 58), (93, 58)], 14)
    easel.polygon("#c4ceda", [(13, 24), (87, 24), (87, 95), (13, 95)])
    for x in (33, 67):
        easel.oval("#58687c", x, 50, 14)
        easel.eye(x, 50, 10.5)
    easel.stroke(DARK, [(34, 78), (66, 78)], 12)
    for x in (38, 50, 62):
        easel.stroke(WHITE, [(x, 76), (x, 80)], 5)


def daisy(easel: Easel) -> None:
    for x, y in star(50, 50, 4, 35, 35):
        easel.oval(WHITE, x, y, 14.5)
    easel.oval("#ffcc33", 50, 50, 29)
    _face(easel, 43, 12, 8)


def ghost(easel: Easel) -> None:
    hem = [(88 - 76 * index / 6, 84 if index % 2 else 98) for index in range(7)]
    easel.polygon("#dcc8ff", arc(50, 42, 38, 40, 180, 360) + hem)
    _face(easel, 40)


def alien(easel: Easel) -> None:
    for root, tip in ((36, 20), (64, 80)):
        easel.stroke("#a8f03c", [(root, 34), (tip, 11)], 5)
        easel.oval("#a8f03c", tip, 10, 8)
    easel.oval("#a8f03c", 50, 61, 42, 36)
    easel.eye(50, 52, 17)
    easel.mouth(50, 80, 14)


def heart(easel: Easel) -> None:
    for x in (29, 71):
        easel.oval("#ff86c0", x, 34, 27)
    easel.polygon("#ff86c0", [(7, 50), (50, 28), (93, 50), (50, 97)])
    _face(easel, 40, 17)


def cake(easel: Easel) -> None:
    easel.polygon("#e89a48", [(12, 48), (88, 48), (76, 97), (24, 97)])
    for x, y, radius in ((21, 40, 14), (79, 40, 14), (39, 33, 19), (61, 33, 19)):
        easel.oval("#fff0d2", x, y, radius)
    easel.oval("#ff4d42", 50, 11, 10)
    easel.oval(_BLUSH, 50, 36, 5, 3)
    _face(easel, 66, 14, 8.5)


def guest(easel: Easel) -> None:
    easel.polygon("#aab4be", arc(50, 98, 42, 36, 180, 360))
    easel.oval("#d4dce4", 50, 36, 32)
    _face(easel, 30, 12, 8)


# They are in the order of the firmware's state/profiles.py.
PORTRAITS = (apple, cloud, robot, daisy, ghost, alien, heart, cake, guest)
