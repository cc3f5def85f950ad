"""Tunes on the piezo, played in the background of the main loop."""

from machine import PWM, Pin


class Piezo:
    def __init__(self, gpio: int | None) -> None:
        self._pwm = None if gpio is None else PWM(Pin(gpio), freq=1000, duty_u16=0)
        self._tune: tuple[int, ...] = ()
        self._index = 0
        self.left_ms = 0  # of the current note
        self.fresh = False  # the tune began since the last tick

    def play(self, tune: tuple[int, ...]) -> None:
        """A tune is hertz and milliseconds by turns, with 0 Hz for a rest. It cuts the last one short."""
        self._tune = tune
        self._index = 0
        self._next_note()
        self.fresh = self.left_ms > 0

    def stop(self) -> None:
        self.play(())

    def tick(self, elapsed_ms: int) -> None:
        self.fresh = False
        if self.left_ms > elapsed_ms:
            self.left_ms -= elapsed_ms
        elif self.left_ms:
            self._next_note()

    def _next_note(self) -> None:
        hertz = self.left_ms = 0
        if self._index < len(self._tune):
            hertz = self._tune[self._index]
            self.left_ms = self._tune[self._index + 1]
            self._index += 2
        if self._pwm is not None:
            if hertz:
                self._pwm.freq(hertz)
            self._pwm.duty_u16(32768 if hertz else 0)
