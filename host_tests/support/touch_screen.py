"""The page's firmware in the simulator, worked by fingers that aim at what is drawn."""

import struct

from spit_tools.web.port_files import Glass
from support.simulated_handheld import MS, Handheld

UPRIGHT, WIDE = Glass(upright=True, touch=True), Glass(upright=False, touch=True)
KEYS = Glass(upright=False, touch=False)
BY_TOUCH = {"upright": UPRIGHT, "wide": WIDE}
CALM_US = 450 * MS


def middle_of(x, y, width, height, *_):
    return x + width // 2, y + height // 2


class Phone(Handheld):
    def tap_at(self, x, y, length_us=60 * MS, then_us=CALM_US):
        finger = self.page.land(x, y)
        self.run_for(length_us)
        self.page.lift(finger, x, y)
        self.run_for(then_us)
        return self

    def words(self):
        """Where each piece of text is on the glass, found by drawing it again."""
        found, canvas = {}, self.context.canvas
        composed = []
        canvas.text = lambda text, *style: (composed.append(text), type(canvas).text(canvas, text, *style))

        def shown(*place):
            found.update({text: middle_of(*place) for text in composed if isinstance(text, str)})
            composed.clear()

        self.finish_drawing()
        self.panel.on_window = shown
        self.dispatcher.draw()
        self.panel.on_window = None
        del canvas.text
        return found

    def place_of(self, words):
        """It scrolls to them if need be."""
        self.run_for(max(0, self.screen.deaf_ms - self.context.now_ms) * MS)
        for _ in range(4):
            shown = self.words()
            # Long text is drawn in halves.
            for text, place in shown.items():
                if text == words or (len(text) > 7 and words.startswith(text)):
                    return place
            self.tap_at(*next(place for text, place in shown.items() if text.startswith("More ")))
        raise AssertionError(f"{words!r} is not on the screen")

    def tap(self, *all_words):
        for words in all_words:
            self.tap_at(*self.place_of(words))
        return self

    def hold(self, words):
        return self.tap_at(*self.place_of(words), length_us=2100 * MS)

    def card(self, stack):
        """Returns the middle of its picture."""
        left, right, top, bottom = struct.unpack(">4H", b"".join(self.screen.table_map.slots[stack].window))
        return (left + right) // 2, (top + bottom) // 2

    def side_of(self, seat, stack):
        """Returns a place on a centre card, near the end that is toward that seat."""
        x, y, width, height = self.card_places()[stack]
        if self.glass.upright:
            return x + width // 2, y + (height - 5, 5)[seat]
        return x + (5, width - 5)[seat], y + height // 2

    def tap_card(self, stack):
        return self.tap_at(*self.card(stack), then_us=100 * MS)

    def turn(self, glass):
        self.page.fit(glass)
        self.run_for(CALM_US)
        return self
