"""The piezo's square wave, on the laptop's loudspeaker."""

from array import array

import pygame

_RATE = 44100
_VOLUME = 1500


def _tone(hertz: int) -> pygame.mixer.Sound:
    """A second of it, which is a whole number of waves and so loops cleanly."""
    samples = array("h", (_VOLUME if 2 * hertz * index // _RATE % 2 else -_VOLUME for index in range(_RATE)))
    return pygame.mixer.Sound(buffer=samples)


class Speaker:
    def __init__(self) -> None:
        self._hertz = 0
        self._tones: dict[int, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.init(_RATE, -16, 1, 256, allowedchanges=0)
        except pygame.error:
            print("No sound device, so the simulator is silent.")

    def sound(self, hertz: int) -> None:
        if hertz != self._hertz and pygame.mixer.get_init():
            pygame.mixer.stop()
            if hertz:
                if hertz not in self._tones:
                    self._tones[hertz] = _tone(hertz)
                self._tones[hertz].play(loops=-1)
        self._hertz = hertz
