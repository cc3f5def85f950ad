"""Keeps the backlight as the settings have it, dims it when nobody is playing, then switches it off."""

from micropython import const

from spit.device.display import Display

DIM_MS = 45000
OFF_MS = 120000
_BRIGHTNESS_PERCENT = (30, 45, 60, 80, 100)
_DIM_PERCENT = const(18)


class Power:
    def __init__(self, display: Display, settings: dict[str, int]) -> None:
        self._display = display
        self._settings = settings
        self._brightness = -1
        self.idle_ms = 0
        self.dim = False
        self.asleep = False

    def wake(self) -> None:
        if self.asleep:
            self._display.wake()
        self.idle_ms = 0
        self.dim = self.asleep = False
        self._light()

    def tick(self, elapsed_ms: int) -> None:
        self.idle_ms += elapsed_ms
        if self.idle_ms >= DIM_MS and not self.dim:
            self.dim = True
            self._display.light(_DIM_PERCENT)
        elif self.idle_ms >= OFF_MS:
            self.asleep = True
            self._display.sleep()
        elif self._brightness != self._settings["brightness"]:
            self._light()

    def _light(self) -> None:
        self._brightness = self._settings["brightness"]
        self._display.light(_BRIGHTNESS_PERCENT[self._brightness])
