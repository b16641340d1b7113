"""The whole board on a surface. It repaints only around what changed."""

from collections.abc import Iterable, Sequence

import pygame

from ninefold.config import KEY_COUNT
from ninefold_hardware import dimensions as mm

from ..interface import Colour
from .canvas import Canvas
from .caps import REACH, Caps
from .inscriptions import Inscriptions, Sprite
from .wood import paint_wood, view_of

AT_REST = (0,) * KEY_COUNT


def aspect_of(layout: mm.Layout) -> float:
    view = view_of(layout)
    return view.width / view.height


class Scene:
    """The big board or the tile, as large as fits in `area` and in the middle of it."""

    def __init__(self, area: pygame.Rect, layout: mm.Layout = mm.BIG, named: bool = False) -> None:
        view = view_of(layout)
        self._scale = min(area.width / view.width, area.height / view.height)
        canvas = Canvas(view, self._scale)
        self._wood = paint_wood(canvas, layout, named)
        self._caps = Caps(self._scale)
        self.rect = self._wood.get_rect(center=area.center)
        self.centres = {
            key: (self.rect.left + x, self.rect.top + y)
            for key, centre in layout.key_centres.items()
            for x, y in [canvas.pixel(centre)]
        }
        self.inscriptions = Inscriptions(self.centres, self._scale)
        self._targets = self._squares(mm.CELL_PITCH)
        self._reaches = self._squares(2 * REACH)
        self._drawn: dict[int, tuple[Colour, int, bool]] = {}
        self._sprites: list[Sprite] = []

    def key_at(self, place: tuple[int, int]) -> int | None:
        """The key at a pixel. Narrow bars count for a key, and wide bars do not."""
        return next((key for key, box in self._targets.items() if box.collidepoint(place)), None)

    def draw(
        self,
        screen: pygame.Surface,
        lights: Sequence[Colour],
        travel: Sequence[int] = AT_REST,
        pointer: int | None = None,
        sprites: Iterable[Sprite] = (),
    ) -> list[pygame.Rect]:
        """Bring `screen` up to date, and return the parts of it that were painted.

        `sprites` come from `inscriptions`, and lie over the caps.
        """
        reaches, sprites = self._reaches, list(sprites)
        wanted = {key: (lights[key], travel[key], key == pointer) for key in reaches}
        if self._drawn:
            stale = [reaches[key] for key in reaches if wanted[key] != self._drawn[key]]
            stale += [image.get_rect(topleft=at) for image, at in {*sprites} ^ {*self._sprites}]
            if len(stale) > 4:
                stale = [stale[0].unionall(stale)]
        else:
            stale = [self.rect]
        self._drawn, self._sprites = wanted, sprites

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
            screen.blits(sprites)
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
