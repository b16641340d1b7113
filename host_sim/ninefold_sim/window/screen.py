"""The system's window, at a size that suits the screen and at its full resolution."""

import os
import signal
from typing import Self

import pygame

from ninefold_hardware.dimensions import BIG

from .layout import divide
from .scene import aspect_of
from .typesetting import forget_typeface

SHARE = 0.86  # of the screen, which leaves room for a title bar and a task bar
_UNSEEN_DRIVERS = ("dummy", "evdev", "offscreen")


class NoDisplay(Exception):
    """There is nowhere to open a window. The message says why."""


class Screen:
    """Opens the window, or raises NoDisplay."""

    interrupted = False

    def __init__(self) -> None:
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # Windows has its own way to ask for full resolution, and stretches any who do not.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            # With no display SDL quietly opens a window that nobody can see.
            if driver in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no display answers")
            if driver == "x11":  # which takes the pixels from shared memory, with no OpenGL
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            size = _size_on(*pygame.display.get_desktop_sizes()[0])
            self.window = pygame.Window("Ninefold", size, resizable=True, allow_high_dpi=True)
            self.window.set_icon(_icon())
            self.window.get_surface()  # which some drivers cannot give
        except pygame.error as error:
            pygame.quit()
            raise NoDisplay(str(error)) from error
        pygame.font.init()
        pygame.key.set_repeat(350, 70)
        pygame.key.stop_text_input()  # or a held letter brings up the system's choice of accents

    def __enter__(self) -> Self:
        """Ctrl-C at the terminal now waits for the way out, so that it cuts no save short."""
        self._on_interrupt = signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        forget_typeface()
        self.window.destroy()
        pygame.quit()
        signal.signal(signal.SIGINT, self._on_interrupt)
        if self.interrupted:
            raise KeyboardInterrupt

    def _interrupt(self, *_: object) -> None:
        self.interrupted = True

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    def pixel(self, point: tuple[int, int]) -> tuple[int, int]:
        """SDL gives the mouse's place in points. A high-density screen has more pixels."""
        (x, y), (width, height) = point, self.window.size
        return x * self.surface.width // width, y * self.surface.height // height


def _size_on(width: int, height: int) -> tuple[int, int]:
    """Just enough for what the window would show if it took its whole share of the screen."""
    board, *others = divide(pygame.Rect(0, 0, SHARE * width, SHARE * height), aspect_of(BIG))
    return board.unionall(others).size


def _icon() -> pygame.Surface:
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(icon, (228, 200, 156), icon.get_rect(), border_radius=10)
    for place in range(9):
        colour = (0, 140, 255) if place % 2 else (255, 140, 0)
        cap = (6 + place % 3 * 18, 6 + place // 3 * 18, 16, 16)
        pygame.draw.rect(icon, colour, cap, border_radius=3)
    return icon
