"""The game as main.py starts it, but for a constant seed and the rigged table."""

from rigged import keep_stocked, rig

from spit.handheld import Handheld

handheld = Handheld(lambda: 1)
match = handheld.saved.match
match.deal = lambda *_: rig(match.table)  # type: ignore[method-assign]
while True:
    handheld.work_or_sleep()
    keep_stocked(match.table)
