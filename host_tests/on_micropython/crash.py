"""Prints the log of a crash in a compiled build."""

from headless import Headless

handheld = Headless()
handheld.screen.places = {}
try:
    handheld.screen.draw()
except KeyError as error:
    handheld.handheld.recover(error)
with open("spit.log") as log:
    print(log.read())
