"""A smoked keycap in any light and at any point of its travel, and the glow around it."""

from functools import lru_cache

import numpy as np
import pygame

from ninefold_hardware import dimensions as mm
from ninefold_hardware.dimensions import Point, Rect

from ..interface import Colour
from ..presenter.colours import GAMMA, glow
from .canvas import LEAN, Canvas, Pixels, ease, to_surface

TRAVEL_STEPS = 3  # images between a key at rest and one fully down
REACH = 19.0  # mm from a cap's centre to where its glow ends
_ORIGIN = Point(0, 0)
_FACE = 2 * mm.THICK_SHEET + mm.THIN_SHEET  # the top layer's height above the circuit board
# How far down the page from its key's centre the top of a cap shows.
TOP_AT_REST = (_FACE - mm.CAP_AT_REST) * LEAN
_UNLIT = np.array((0.043, 0.041, 0.041), np.float32)  # smoked plastic over a clear switch


class Caps:
    """Images of one cap at `scale` pixels to the mm, each centred on its key."""

    def __init__(self, scale: float) -> None:
        self._canvas = Canvas(Rect.around(_ORIGIN, mm.CELL_PITCH, mm.CELL_PITCH), scale)
        self._spot = np.exp(-(self._canvas.x[:, None] ** 2 + (self._canvas.y + 0.6) ** 2) / 15)
        self._shapes = [self._shape(step / TRAVEL_STEPS) for step in range(TRAVEL_STEPS + 1)]
        around = Canvas(Rect.around(_ORIGIN, 2 * REACH, 2 * REACH), scale)
        distance = around.rounded(Rect.around(_ORIGIN, mm.CAP_TOP, mm.CAP_TOP), 5)
        fade = np.clip(1 - distance / (REACH - mm.CAP_TOP / 2), 0, 1) ** 2.4
        self._spill = to_surface(np.repeat(255 * fade[..., None], 3, axis=2))
        ring = around.rounded(Rect.around(_ORIGIN, mm.CELL_OPENING, mm.CELL_OPENING), 2.6)
        self.pointer = _sprite(np.ones(3), ease(0.5 + (0.45 - abs(ring)) * scale / 1.4))
        self.cap = lru_cache(maxsize=256)(self._cap)
        self.halo = lru_cache(maxsize=256)(self._halo)

    def _shape(self, travel: float) -> tuple[Pixels, Pixels, Pixels]:
        """For each pixel: the room's light on it, the LED's light through it, and its opacity."""
        canvas = self._canvas
        skirt_height = mm.PRESSED_SKIRT + (1 - travel) * mm.KEY_TRAVEL
        skirt_y = min((_FACE - skirt_height) * LEAN, (mm.CELL_OPENING - mm.CAP_SIZE) / 2)
        top_y = (_FACE - skirt_height - mm.CAP_HEIGHT) * LEAN + 0.5 * travel
        further = 1 - 0.06 * travel  # a key that is down looks smaller
        skirt_size, top_size = mm.CAP_SIZE * further, mm.CAP_TOP * further
        skirt = canvas.rounded(Rect.around(Point(0, skirt_y * 0.6), skirt_size, skirt_size), 1.8)
        top = canvas.rounded(Rect.around(Point(0, top_y), top_size, top_size), 2.8)
        x, y = canvas.x[:, None], canvas.y[None, :] - top_y

        on_top = ease(0.5 - top / max(0.5, 1.2 / canvas.scale))
        dish = 1.05 + 0.022 * y + 0.010 * x  # hollow, so its near side faces the lamp
        sides = 0.66 - 0.030 * y - 0.016 * x
        edge = np.exp(-((top / 0.45) ** 2)) * np.clip(0.55 - 0.07 * y - 0.03 * x, 0, None)
        room = (on_top * dish + (1 - on_top) * sides + edge) * (1 - 0.4 * travel)

        # The plastic is see-through: the socket that grips the switch's cross shows in its middle.
        cross = ease(2.5 * (0.7 - np.minimum(abs(x), abs(y)))) * ease(2.5 * (2.1 - np.hypot(x, y)))
        stem = cross + np.exp(-(((np.hypot(x, y) - 2.8) / 0.35) ** 2))
        room *= 1 + 0.45 * stem

        hot_spot = np.exp(-(x * x + y * y) / 42)
        through = on_top * (0.70 + 0.55 * hot_spot) + (1 - on_top) * (0.46 - 0.014 * y) + 0.2 * edge
        through *= (1 - 0.2 * travel) * (1 - 0.12 * stem)
        return room, through, ease(0.5 - skirt * canvas.scale / 1.4)

    def _cap(self, led: Colour, step: int) -> pygame.Surface:
        room, through, opacity = self._shapes[step]
        lamp = np.array(glow(led), np.float32)
        # A faint LED is a spot in the middle. It takes a bright one to fill the cap.
        faint = max(1 - lamp.max() / 0.6, 0)
        through = through * (1 - 0.95 * faint) + 5 * faint**2 * self._spot
        # Beside a bright light the eye loses the room's, and sees the light's core as paler.
        light = room[..., None] * _UNLIT * max(1 - lamp.max(), 0) ** 4 + through[..., None] * lamp
        light += 0.16 * (through[..., None] * lamp.max() / 1.25) ** 4
        return _sprite(light, opacity)

    def _halo(self, led: Colour) -> pygame.Surface:
        """The light that a cap spills on the wood, to be added to it."""
        halo = self._spill.copy()
        halo.fill(
            [min(round(135 * light), 255) for light in glow(led)],
            special_flags=pygame.BLEND_RGB_MULT,
        )
        return halo


def _sprite(light: Pixels, opacity: Pixels) -> pygame.Surface:
    surface = pygame.Surface(opacity.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[:] = 255 * np.minimum(light, 1) ** (1 / GAMMA)
    pygame.surfarray.pixels_alpha(surface)[:] = 255 * opacity
    return surface
