"""What the window writes on the board that the wood cannot: letters, names and coordinates."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

import numpy as np
import pygame

from ninefold.games.game import BOARD_OF, CELLS_OF
from ninefold_hardware import dimensions as mm
from ninefold_hardware.dimensions import Point, Rect

from ..interface import Colour
from ..presenter.colours import glow
from ..presenter.labels import Labels
from ..presenter.view import Sending
from .canvas import Canvas, Pixels, ease
from .caps import TOP_AT_REST
from .typesetting import BRIGHT, lettering, wrap
from .wood import TABLE, engraving

Sprite = tuple[pygame.Surface, tuple[int, int]]  # and its top left
Place = pygame.Vector2

# In mm.
_NAME, _COORDINATE = 4.2, 3.4  # the height of a capital
_BESIDE = mm.CELL_OPENING / 2 + mm.BIG_BAR / 2  # from a key's centre to the wood next to it
_ON_A_CAP, _ON_A_SQUARE = 7.6, 44.0  # the width of an X or an O
_ORIGIN = Point(0, 0)


class Inscriptions:
    """For keys with these `centres`, at `scale` pixels to the mm.

    The same thing always gives the same surface, so two frames' sprites can be compared.
    """

    def __init__(self, centres: Mapping[int, tuple[int, int]], scale: float) -> None:
        self._centres, self._scale = centres, scale
        self._tile = 0 not in centres  # whose squares are single keys
        self._letter = lru_cache(maxsize=None)(self._draw_letter)
        self._frame = lru_cache(maxsize=None)(self._draw_frame)
        self._engraved = lru_cache(maxsize=None)(engraving)

    def of(self, labels: Labels, lights: Sequence[Colour]) -> Iterator[Sprite]:
        yield from self._letters(labels, lights)
        if len(labels.last) == 1:
            ring = self._frame(mm.CAP_TOP + 1.2, 0.7, BRIGHT)
            yield _centred(ring, self._on_cap(labels.last[0]))
        for name, keys in zip(labels.names, CELLS_OF, strict=False):
            if name and self._tile:
                yield from self.on_cap(name, keys[4], lights[keys[4]], 3.2)
            elif name:
                height = _COORDINATE if labels.marks else _NAME
                yield self._on_wood(name.upper(), height, keys[7], 0, _BESIDE)
        for key, name in enumerate(labels.columns):
            yield self._on_wood(name, _NAME, key, 0, -_BESIDE)
        for row, name in enumerate(labels.rows):
            yield self._on_wood(name, _COORDINATE, 9 * row, -_BESIDE + 0.8, 0)

    def sending(self, sending: Sending, colour: Colour) -> Iterator[Sprite]:
        frame = self._frame(mm.BOARD_OPENING + 1, 2.2, colour)
        for square in sending.squares:
            yield _centred(frame, self._place(CELLS_OF[square][4], 0, 0))

    def on_cap(self, text: str, key: int, led: Colour, em: float = 5.6) -> Iterator[Sprite]:
        lines = wrap(text, mm.CAP_SIZE / em)
        for n, line in enumerate(lines):
            down = (n + 0.6 - len(lines) / 2) * em * self._scale
            image = lettering(line, em * self._scale, _ink(led))
            yield _centred(image, self._on_cap(key) + Place(0, down))

    def _letters(self, labels: Labels, lights: Sequence[Colour]) -> Iterator[Sprite]:
        """A big square that has an owner gets one letter, in place of its keys'."""
        for key, mark in enumerate(labels.marks):
            owned = labels.owners and labels.owners[BOARD_OF[key]]
            if mark and key in self._centres and not owned:
                letter = self._letter(mark, _ON_A_CAP, _ink(lights[key]), _opacity(lights[key]))
                yield _centred(letter, self._on_cap(key))
        for owner, keys in zip(labels.owners, CELLS_OF, strict=False):
            if owner:
                led = sorted((lights[key] for key in keys), key=sum)[4]  # most keys have as much
                letter = self._letter(owner, _ON_A_SQUARE, _ink(led), 0.8 * _opacity(led))
                yield _centred(letter, self._on_cap(keys[4]))

    def _on_wood(self, text: str, height: float, key: int, right: float, down: float) -> Sprite:
        return _centred(self._engraved(text, height * self._scale), self._place(key, right, down))

    def _on_cap(self, key: int) -> Place:
        return self._place(key, 0, TOP_AT_REST)

    def _place(self, key: int, right: float, down: float) -> Place:
        return Place(self._centres[key]) + self._scale * Place(right, down)

    def _draw_letter(self, mark: str, width: float, ink: Colour, opacity: float) -> pygame.Surface:
        canvas = Canvas(Rect.around(_ORIGIN, 1.3 * width, 1.3 * width), self._scale)
        x, y = abs(canvas.x[:, None]), abs(canvas.y[None, :])
        if mark == "X":
            along = np.minimum((x + y) / 2, 0.42 * width)
            distance = np.hypot(x - along, y - along)
        else:
            distance = abs(np.hypot(x, y) - 0.46 * width)
        return self._stroke(distance, 0.7 + 0.1 * width, ink, opacity)

    def _draw_frame(self, side: float, pen: float, colour: Colour) -> pygame.Surface:
        canvas = Canvas(Rect.around(_ORIGIN, side + 2 * pen, side + 2 * pen), self._scale)
        distance = abs(canvas.rounded(Rect.around(_ORIGIN, side, side), 2.8))
        return self._stroke(distance, pen, colour, 1)

    def _stroke(self, distance: Pixels, pen: float, ink: Colour, opacity: float) -> pygame.Surface:
        """A line that is `pen` wide, from each pixel's `distance` to its middle."""
        image = pygame.Surface(distance.shape, pygame.SRCALPHA)
        image.fill(ink)
        cover = ease(0.5 + (pen / 2 - distance) * self._scale / 1.4)
        pygame.surfarray.pixels_alpha(image)[:] = 255 * opacity * cover
        return image


def _ink(led: Colour) -> Colour:
    """Light letters, unless the cap is lighter still. Green counts for most of that."""
    return TABLE if glow(led)[1] > 0.7 else BRIGHT


def _opacity(led: Colour) -> float:
    """A letter fades with its light, in a few steps."""
    return min(0.25 + round(4 * max(glow(led))) / 4, 1)


def _centred(image: pygame.Surface, place: Place) -> Sprite:
    return image, (round(place.x - image.width / 2), round(place.y - image.height / 2))
