"""A window on the computer's screen, which shows one picture at whatever size it is given."""

import contextlib
import os
from collections.abc import MutableSequence

import pygame
from PIL import Image

from spit_tools.errors import SpitError
from spit_tools.programs import SPIT

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")  # what SDL falls back to when there is no display
_DESKTOP_MARGIN = (32, 96)  # for the window's frame and a task bar


def fitting_size(picture: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest whole multiple that fits, which stays sharp, or else as much as fits."""
    zoom = min((desktop[axis] - _DESKTOP_MARGIN[axis]) / picture[axis] for axis in range(2))
    zoom = int(zoom) or zoom
    return round(picture[0] * zoom), round(picture[1] * zoom)


class Monitor:
    def __init__(self, picture_size: tuple[int, int], place: MutableSequence[int] | None = None) -> None:
        """`place` is kept at the window's x, y, width and height. If it is set, the window opens there."""
        self._picture = pygame.Rect((0, 0), picture_size)
        self._place = [0] * 4 if place is None else place
        x, y, width, height = self._place
        try:
            pygame.display.init()
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("there is no display")
            fitting = fitting_size(picture_size, pygame.display.get_desktop_sizes()[0])
            pygame.display.set_caption("Spit")
            self._surface = pygame.display.set_mode((width, height) if width else fitting, pygame.RESIZABLE)
        except pygame.error as error:
            raise SpitError(f"can't open a window ({error}). `{SPIT} play --demo` needs none.") from None
        if width:  # given earlier, it would be taken for the frame's corner, and the window would creep
            with contextlib.suppress(pygame.error):  # Wayland places windows itself
                pygame.display.set_window_position((x, y))
        pygame.key.stop_text_input()  # or holding a key opens the accent picker on a Mac

    def note_place(self) -> None:
        self._place[:] = [*pygame.display.get_window_position(), *self._surface.get_size()]

    def in_picture(self, point: tuple[int, int]) -> tuple[int, int]:
        area = self._area()
        zoom = self._picture.width / max(1, area.width)
        return round((point[0] - area.x) * zoom), round((point[1] - area.y) * zoom)

    def show(self, picture: Image.Image) -> None:
        area = self._area()
        image = pygame.image.frombytes(picture.tobytes("raw", "RGBX"), picture.size, "RGBX")
        if area.size != picture.size:
            scale = pygame.transform.smoothscale if area.width % picture.width else pygame.transform.scale
            image = scale(image, area.size)
        self._surface.fill(image.get_at((0, 0)))
        self._surface.blit(image, area)
        pygame.display.flip()

    def _area(self) -> pygame.Rect:
        return self._picture.fit(self._surface.get_rect())
