"""Spit's rules for Python programs, as docs/library.md describes them.

Every move is made by `spit.rules`, which is what a Pico runs. No build includes this package.
"""

from spit.library.match import Match
from spit.library.notation import Card, Move, NotationError
from spit.library.position import IllegalMoveError, Position

__all__ = ["Card", "IllegalMoveError", "Match", "Move", "NotationError", "Position"]
