"""Seats, refereeing and the computer player. Time is an argument."""


def const(value: int) -> int:
    """MicroPython's compiler folds any call of this name. CPython has no `micropython` to take it from."""
    return value
