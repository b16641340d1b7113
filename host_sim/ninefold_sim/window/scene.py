"""The whole board on a surface, with the menu's names. It repaints only around what changed."""

from collections.abc import Mapping, Sequence

import pygame

from ninefold.config import KEY_COUNT
from ninefold.games.game import CELLS_OF
from ninefold_hardware import dimensions as mm

from ..interface import Colour
from .canvas import Canvas
from .caps import REACH, Caps
from .typesetting import BRIGHT, lettering
from .wood import BIRCH, TABLE, paint_wood, view_of

AT_REST = (0,) * KEY_COUNT
# In mm: a tag's width and height, and how far its middle lies below its lowest key's.
ON_A_SQUARE = (mm.BOARD_OPENING - 8, 10.0, mm.CELL_OPENING / 2 + 1.6)  # it hides the engraved name
ON_A_KEY = (mm.CELL_PITCH - 1, 4.6, mm.CELL_OPENING / 2 - 1.3)  # the tile's squares are single keys


def aspect_of(layout: mm.Layout) -> float:
    view = view_of(layout)
    return view.width / view.height


class Scene:
    """The big board or the tile, as large as fits in `area` and in the middle of it."""

    def __init__(self, area: pygame.Rect, layout: mm.Layout = mm.BIG) -> None:
        view = view_of(layout)
        self._scale = min(area.width / view.width, area.height / view.height)
        canvas = Canvas(view, self._scale)
        self._wood = paint_wood(canvas, layout)
        self._caps = Caps(self._scale)
        self.rect = self._wood.get_rect(center=area.center)
        self.centres = {
            key: (self.rect.left + x, self.rect.top + y)
            for key, centre in layout.key_centres.items()
            for x, y in [canvas.pixel(centre)]
        }
        self._targets = self._squares(mm.CELL_PITCH)
        self._reaches = self._squares(2 * REACH)
        self._drawn: dict[int, tuple[Colour, int, bool]] = {}
        self._names: Sequence[str] = ()
        self._tags: dict[int, tuple[pygame.Surface, pygame.Rect]] = {}

    def key_at(self, place: tuple[int, int]) -> int | None:
        """The key at a pixel. Narrow bars and names count for a key, and wide bars do not."""
        boxes = [(key, box) for key, (_, box) in self._tags.items()] + [*self._targets.items()]
        return next((key for key, box in boxes if box.collidepoint(place)), None)

    def draw(
        self,
        screen: pygame.Surface,
        lights: Sequence[Colour],
        travel: Sequence[int] = AT_REST,
        pointer: int | None = None,
        names: Sequence[str] = (),
    ) -> list[pygame.Rect]:
        """Bring `screen` up to date, and return the parts of it that were painted.

        `names` are for the nine big squares.
        """
        reaches = self._reaches
        wanted = {key: (lights[key], travel[key], key == pointer) for key in reaches}
        if self._drawn and names == self._names:
            stale = [reaches[key] for key in reaches if wanted[key] != self._drawn[key]]
            if len(stale) > 4:
                stale = [stale[0].unionall(stale)]
        else:
            stale = [self.rect]
            self._names, self._tags = names, _name_tags(names, self.centres, self._scale)
        self._drawn = wanted

        for part in stale:
            screen.set_clip(part)
            screen.blit(self._wood, self.rect)
            near = [key for key, reach in reaches.items() if part.colliderect(reach)]
            for key in near:
                if any(lights[key]):
                    self._stamp(screen, self._caps.halo(lights[key]), key, pygame.BLEND_RGB_ADD)
            for key in near:
                self._stamp(screen, self._caps.cap(lights[key], travel[key]), key)
            if pointer is not None and pointer in reaches:
                self._stamp(screen, self._caps.pointer, pointer)
            screen.blits([*self._tags.values()])
        screen.set_clip(None)
        return stale

    def _stamp(self, screen: pygame.Surface, image: pygame.Surface, key: int, how: int = 0) -> None:
        screen.blit(image, image.get_rect(center=self.centres[key]), special_flags=how)

    def _squares(self, side: float) -> dict[int, pygame.Rect]:
        """A square around each key, with a pixel to spare for rounding."""
        half = round(side * self._scale / 2) + 1
        return {
            key: pygame.Rect(x - half, y - half, 2 * half, 2 * half).clip(self.rect)
            for key, (x, y) in self.centres.items()
        }


def _name_tags(
    names: Sequence[str], centres: Mapping[int, tuple[int, int]], scale: float
) -> dict[int, tuple[pygame.Surface, pygame.Rect]]:
    """For the key that each name hangs on: an image at `scale` pixels to the mm, and its place."""
    tags = {}
    for name, keys in zip(names, CELLS_OF, strict=False):
        whole = keys[7] in centres
        width, height, drop = (scale * length for length in (ON_A_SQUARE if whole else ON_A_KEY))
        key = keys[7 if whole else 4]
        x, y = centres[key]
        if name:
            tag = _tag(name, width, height)
            tags[key] = tag, tag.get_rect(center=(x, y + drop))
    return tags


def _tag(name: str, width: float, height: float) -> pygame.Surface:
    tag = pygame.Surface((width, height), pygame.SRCALPHA)
    box, radius = tag.get_rect(), round(height / 4)
    pygame.draw.rect(tag, TABLE, box, border_radius=radius)
    pygame.draw.rect(tag, BIRCH, box, width=1, border_radius=radius)
    em = 0.6 * height
    em *= min(0.92 * width / lettering(name, em, BRIGHT).width, 1)
    letters = lettering(name, em, BRIGHT)
    tag.blit(letters, letters.get_rect(center=(box.centerx, box.centery + 0.06 * em)))
    return tag
