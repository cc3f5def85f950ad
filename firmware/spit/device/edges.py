"""Stamps edges and tells presses from noise, in viper so that simultaneous edges are stamped close together.

An edge that ends a quiet spell joins the queue at once, which fixes its place, but is in doubt until the pin
has stayed at its new level. If the pin is at its old level once any bounce would be over, it was noise.
"""

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:

    def ptr32(buffer: object) -> list[int]: ...


# Simultaneous edges are served one after the other, lowest GPIO first, so closer stamps mean nothing.
TIE_US = const(100)
QUIET_US = const(11000)  # Bounce lasts up to 10 ms.
REBOUND_US = const(25000)  # A closing this soon after a release is more likely the spring than a finger.
# How long the new level must last.
_PRESS_US = const(100)
_EARLY_PRESS_US = const(8000)
_RELEASE_US = const(2000)
HURRIED_US = const(200)  # for a release that another event is waiting behind

_TICKS_MASK = const(0x3FFFFFFF)
_MAX_BUTTONS = const(12)
# No button may fill more than its share of the queue, so one never crowds another out.
_SHARE = const(8)
QUEUE_MASK = const(127)

# The state is an array of 32-bit words. A set of buttons has one bit for each.
HEAD = const(0)
TAIL = const(1)
LOW = const(2)  # the buttons that were pressed at their last edge
EDGE_US = const(3)  # + button: its last edge that is neither noise nor in doubt
_LEVEL_US = const(15)  # + button: when its level last changed
_DOUBTED = const(27)  # + button: the word of its event that is in doubt, or 0
_QUEUED = const(39)  # + button: its events in the queue
EVENT = const(51)  # + queue index: button * 2, 1 more for a release, and _NOISE
EVENT_US = const(179)
WORDS = const(307)
_NOISE = const(32)


@micropython.viper
def _judge(state: object, button: int, now_us: int, hurried: int) -> int:
    """Settles the button's event that is in doubt, or says how much longer that could take."""
    words = ptr32(state)
    at = words[_DOUBTED + button]
    first_us = words[at + (EVENT_US - EVENT)]
    if (words[LOW] >> button ^ words[at]) & 1:  # at its new level
        if words[at] & 1:
            left_us = HURRIED_US if hurried else _RELEASE_US
        elif (first_us - words[EDGE_US + button]) & _TICKS_MASK < REBOUND_US:
            left_us = _EARLY_PRESS_US
        else:
            left_us = _PRESS_US
        left_us -= (now_us - words[_LEVEL_US + button]) & _TICKS_MASK
        if left_us > 0:
            return left_us
        words[EDGE_US + button] = words[_LEVEL_US + button]
    else:
        left_us = QUIET_US - ((now_us - first_us) & _TICKS_MASK)
        if left_us > 0:
            return left_us
        words[at] = words[at] | _NOISE
    words[_DOUBTED + button] = 0
    return 0


@micropython.viper
def on_edge(state: object, button: int, now_us: int, level: int) -> int:
    """The level before the edge says what it is: the level after may have bounced back already."""
    words = ptr32(state)
    doubted = words[_DOUBTED + button]
    if doubted:
        doubted = int(_judge(state, button, now_us, 0))
    was_low = words[LOW] >> button & 1
    if was_low == level:
        words[LOW] = words[LOW] ^ 1 << button
        words[_LEVEL_US + button] = now_us
    if doubted:
        return 0
    if (now_us - words[EDGE_US + button]) & _TICKS_MASK < QUIET_US or words[_QUEUED + button] >= _SHARE:
        words[EDGE_US + button] = now_us
        return 0
    head = words[HEAD]
    words[_QUEUED + button] = words[_QUEUED + button] + 1
    words[_DOUBTED + button] = EVENT + head
    words[EVENT + head] = button + button + was_low
    words[EVENT_US + head] = now_us
    words[HEAD] = (head + 1) & QUEUE_MASK
    return 1


@micropython.viper
def gather(state: object, now_us: int) -> int:
    """Takes the first event and those tied with it, closes the gaps of any noise, and says how many are left.

    Until all of them are known it takes nothing, and says how long that could be, in negative microseconds.
    """
    words = ptr32(state)
    first = end = words[TAIL]
    while True:
        last_us = words[EVENT_US + end]
        button = words[EVENT + end] >> 1 & 15
        left_us = TIE_US - ((now_us - last_us) & _TICKS_MASK)
        if left_us <= 0 and words[_DOUBTED + button] == EVENT + end:
            left_us = int(_judge(state, button, now_us, (words[HEAD] - end - 1) & QUEUE_MASK))
        if left_us > 0:
            return 0 - left_us
        end = (end + 1) & QUEUE_MASK
        if end == words[HEAD] or (words[EVENT_US + end] - last_us) & _TICKS_MASK >= TIE_US:
            break
    count = 0
    while words[TAIL] != end:
        event = words[EVENT + words[TAIL]]
        button = event >> 1 & 15
        words[_QUEUED + button] = words[_QUEUED + button] - 1
        if event < _NOISE:
            words[EVENT + ((first + count) & QUEUE_MASK)] = event
            count += 1
        words[TAIL] = (words[TAIL] + 1) & QUEUE_MASK
    return count


@micropython.viper
def down_or_bouncing(state: object, now_us: int) -> int:
    """Also keeps old stamps just old enough, so that the clock's wrap can't make one look new."""
    words = ptr32(state)
    down = words[LOW]
    button = 0
    while button < _MAX_BUTTONS:
        age_us = (now_us - words[EDGE_US + button]) & _TICKS_MASK
        if words[_DOUBTED + button]:
            down |= (words[words[_DOUBTED + button]] & 1) << button
        elif age_us < QUIET_US:
            down |= 1 << button
        elif age_us > REBOUND_US:
            words[EDGE_US + button] = (now_us - REBOUND_US) & _TICKS_MASK
        button += 1
    return down
