"""Where the board, its caption and the moves go in a window of any shape."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from ninefold.config import Config
from ninefold_hardware.dimensions import layout_of

from ..presenter import View
from ..presenter.colours import player_colours
from .move_list import MOVES_COLUMN, MOVES_STRIP, MoveList
from .panels import COLUMN, STRIP, CaptionPanel, NoticeCard
from .scene import Scene, aspect_of
from .wood import TABLE

SMALLEST = (160, 160)


class Layout:
    """Everything that is drawn, laid out for one `size` in pixels."""

    def __init__(self, size: tuple[int, int], config: Config) -> None:
        self.size = size
        room = pygame.Rect((0, 0), size).union((0, 0), SMALLEST)
        keys, colours = layout_of(config), player_colours(config)
        board, caption, moves = divide(room, aspect_of(keys))
        self.scene = Scene(board, keys)
        self.move_list = MoveList(moves, colours)
        self.card: NoticeCard | None = None
        self._caption = CaptionPanel(caption, colours)
        self._image = pygame.Surface(room.size)  # all but the card
        self._image.fill(TABLE)
        self._shown = False

    def draw(self, surface: pygame.Surface, view: View, travel: Sequence[int]) -> bool:
        """Bring `surface` up to date, and say whether that changed it."""
        painted = self._paint(view, travel)
        if not self._shown or view.notice != (self.card and self.card.notice):
            self.card = NoticeCard(view.notice, self.scene.rect) if view.notice else None
            painted, self._shown = [self._image.get_rect()], True
        for part in painted:
            surface.blit(self._image, part, part)
        if painted and self.card:
            self.card.draw(surface)
        return bool(painted)

    def draw_stretched(self, surface: pygame.Surface, view: View, travel: Sequence[int]) -> None:
        """A stopgap while the window is being resized."""
        self._paint(view, travel)
        surface.fill(TABLE)
        fitted = self._image.get_rect().fit(surface.get_rect())
        surface.blit(pygame.transform.scale(self._image, fitted.size), fitted)

    def _paint(self, view: View, travel: Sequence[int]) -> list[pygame.Rect]:
        return [
            *self.scene.draw(
                self._image,
                view.lights,
                travel,
                view.pointer,
                view.labels.names if view.caption.legend else (),
            ),
            *self._caption.draw(self._image, view.caption, view.warning),
            *self.move_list.draw(self._image, view.scoresheet),
        ]


def divide(window: pygame.Rect, aspect: float) -> list[pygame.Rect]:
    """Side by side or one above another, whichever gives a board of this `aspect` more room."""
    widths = [aspect, *(wide / tall for wide, tall in (COLUMN, MOVES_COLUMN))]  # in board heights
    heights = [1, *(tall / wide * aspect for wide, tall in (STRIP, MOVES_STRIP))]
    beside = min(window.height, window.width / sum(widths))
    above = min(window.height / sum(heights), window.width / aspect)
    if beside >= above:
        parts = [pygame.Rect(0, 0, width * beside, beside) for width in widths]
        for before, part in pairwise(parts):
            part.left = before.right
    else:
        parts = [pygame.Rect(0, 0, aspect * above, height * above) for height in heights]
        for before, part in pairwise(parts):
            part.top = before.bottom
    whole = parts[0].unionall(parts)
    return [
        part.move(window.centerx - whole.centerx, window.centery - whole.centery) for part in parts
    ]
