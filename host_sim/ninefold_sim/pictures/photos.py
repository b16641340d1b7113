"""The images in the docs: boards side by side, drawn as the window draws them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image

from ninefold.session import menu
from ninefold_hardware.dimensions import BIG

from ..interface import Lights
from ..presenter.labels import of_picture
from ..window import scene, typesetting

import pygame  # isort: skip  (after the window's package, which stops its greeting)

# For each file: the height of a board in pixels, and the scenes from left to right.
PHOTOS = {
    "play-won.jpg": (320, ("middle game", "two in a line")),
    "play-ultimate.jpg": (320, ("opening 1", "opening 2", "opening 3")),
    "play-others.jpg": (320, ("classic", "gomoku")),
    "play-menu.jpg": (500, tuple(menu.PAGES)),
    "play-lesson.jpg": (320, ("lesson card", "question")),
    "play-coach.jpg": (320, ("coach", "help")),
    "play-review.jpg": (320, ("graph", "punishment", "blunder")),
    "play-endings.jpg": (240, ("line", "win", "loss", "draw", "score")),
}


class Camera:
    """Takes images of the big board that are `height` pixels high, `named` as the real one is."""

    def __init__(self, height: int, named: bool = True) -> None:
        pygame.font.init()
        typesetting.forget_typeface()
        area = pygame.Rect(0, 0, round(height * scene.aspect_of(BIG)), height)
        self._scene = scene.Scene(area, BIG, named)
        self._surface = pygame.Surface(self._scene.rect.bottomright)

    def shoot(
        self, lights: Lights, travel: Sequence[int] = scene.AT_REST, names: Sequence[str] = ()
    ) -> Image.Image:
        written = self._scene.inscriptions.of(of_picture(tuple(names)), lights)
        self._scene.draw(self._surface, lights, travel, sprites=written)
        shot = self._surface.subsurface(self._scene.rect)
        return Image.frombytes("RGB", shot.size, pygame.image.tobytes(shot, "RGB"))


def names_on(page: str) -> list[str]:
    """The names of a menu page's squares. Any other scene has none."""
    return [item.name if item else "" for item in menu.PAGES.get(page, ())]


def photograph(name: str, scenes: Mapping[str, Lights]) -> Image.Image:
    height, shown = PHOTOS[name]
    camera = Camera(height, named=shown[0] not in menu.PAGES)
    shots = [camera.shoot(scenes[each], names=names_on(each)) for each in shown]
    photo = Image.new("RGB", (shots[0].width * len(shots), shots[0].height))
    for place, shot in enumerate(shots):
        photo.paste(shot, (place * shot.width, 0))
    return photo


def save(photo: Image.Image, path: Path) -> None:
    photo.save(path, quality=75, subsampling=0, optimize=True)
