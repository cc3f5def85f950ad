"""`time`. The clock moves only when it is set or slept on, so an edge can take its event's time."""

_MASK = 0x3FFFFFFF
_HALF = 0x20000000

now_us = 0  # never wraps
_ticks_us = 0


def move_to(time_us: int) -> None:
    global now_us, _ticks_us
    if time_us > now_us:
        now_us = time_us
        _ticks_us = time_us & _MASK


def ticks_us() -> int:
    return _ticks_us


def ticks_ms() -> int:
    return now_us // 1000 & _MASK


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) & _MASK


def ticks_diff(end: int, start: int) -> int:
    return ((end - start + _HALF) & _MASK) - _HALF


def sleep_us(length_us: int) -> None:
    move_to(now_us + length_us)


def sleep_ms(length_ms: int) -> None:
    sleep_us(1000 * length_ms)
