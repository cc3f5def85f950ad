"""Tunes, as hertz and milliseconds by turns. A small piezo is loudest at a few kilohertz."""

CLICK = (2637, 20)
READY = (2093, 40, 3136, 60)
PLAYED = (3520, 20)
MISS = (392, 80, 294, 140)
BEATEN = (1175, 40, 988, 60)
BEAT = (1568, 80)
SPIT = (3136, 200)
WENT_OUT = (2093, 80, 2637, 80, 3136, 160)
WON = (2093, 120, 2637, 120, 3136, 120, 4186, 240, 0, 60, 3136, 120, 4186, 400)
TEST = (2000, 400)
