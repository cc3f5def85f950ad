"""The interrupt handler's work, in viper so that two simultaneous edges are stamped close together.

This file goes to the Pico as source, because compiled viper code fits only one kind of chip.
"""

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:

    def ptr32(buffer: object) -> list[int]: ...


QUIET_US = const(11000)  # bounce lasts up to 10 ms
TICKS_MASK = const(0x3FFFFFFF)
MAX_BUTTONS = const(12)
# No button may fill more than its share of the queue, so one never crowds another out.
SHARE = const(8)
QUEUE_MASK = const(127)

# The layout of the state, an array of 32-bit words. A set of buttons has one bit for each.
HEAD = const(0)
LOW = const(1)  # the buttons that were pressed at their last edge
EDGE_US = const(2)  # + button
QUEUED = const(14)  # + button: events so far, modulo 256
TAKEN = const(26)  # + button: the same, counted by the reader, who needn't wrap it
EVENT = const(38)  # + queue index: button * 2, and 1 more for a release
EVENT_US = const(166)
WORDS = const(294)


@micropython.viper
def on_edge(state: object, button: int, now_us: int, level: int) -> int:
    """An edge that ends a quiet spell is a press or a release, whatever level it has bounced to since."""
    words = ptr32(state)
    low = words[LOW]
    quiet_us = (now_us - words[EDGE_US + button]) & TICKS_MASK
    words[EDGE_US + button] = now_us
    words[LOW] = (low | 1 << button) ^ (level << button)
    queued = words[QUEUED + button]
    if quiet_us < QUIET_US or (queued - words[TAKEN + button]) & 255 >= SHARE:
        return 0
    head = words[HEAD]
    words[QUEUED + button] = (queued + 1) & 255
    words[EVENT + head] = button + button + (low >> button & 1)
    words[EVENT_US + head] = now_us
    words[HEAD] = (head + 1) & QUEUE_MASK
    return 1


@micropython.viper
def down_or_bouncing(state: object, now_us: int) -> int:
    """Also keeps old stamps just old enough, so that the clock's wrap can't make one look new."""
    words = ptr32(state)
    down = words[LOW]
    button = 0
    while button < MAX_BUTTONS:
        if (now_us - words[EDGE_US + button]) & TICKS_MASK < QUIET_US:
            down |= 1 << button
        else:
            words[EDGE_US + button] = (now_us - QUIET_US) & TICKS_MASK
        button += 1
    return down
