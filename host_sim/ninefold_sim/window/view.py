"""Everything that is drawn, laid out for the window's present size."""

from collections.abc import Sequence

import pygame

from ninefold.config import Config
from ninefold_hardware.dimensions import layout_of

from ..presenter.light import Colour, seen
from . import display
from .layout import divide
from .move_list import MoveList
from .notice import Notice, NoticeCard
from .panel import Panel
from .scene import Scene, aspect_of
from .wood import TABLE

SMALLEST = (160, 160)


class View:
    """The parts draw on `image`, and `show` sends what they painted to the screen."""

    def __init__(self, config: Config) -> None:
        self.size = display.screen().size
        room = pygame.Rect((0, 0), self.size).union((0, 0), SMALLEST)
        layout = layout_of(config)
        board, caption, moves = divide(room, aspect_of(layout))
        colours = {"X": _swatch(*config.x_colour), "O": _swatch(*config.o_colour)}
        self.scene = Scene(board, layout)
        self.panel = Panel(caption, colours)
        self.move_list = MoveList(moves, colours)
        self.card: NoticeCard | None = None
        self.image = pygame.Surface(room.size)
        self.image.fill(TABLE)
        self._shown = False

    def show(self, painted: Sequence[pygame.Rect], notice: Notice | None) -> None:
        if notice is not (self.card and self.card.notice):
            self.card = NoticeCard(notice, self.scene.rect) if notice else None
            self._shown = False
        screen = display.screen()
        if parts := (painted if self._shown else [self.image.get_rect()]):
            changed = [screen.blit(self.image, part, part) for part in parts]
            if self.card:
                self.card.draw(screen)
            pygame.display.update(changed)
            self._shown = True

    def show_stretched(self) -> None:
        """A stopgap while the window is being resized."""
        screen = display.screen()
        screen.fill(TABLE)
        fitted = self.image.get_rect().fit(screen.get_rect())
        screen.blit(pygame.transform.scale(self.image, fitted.size), fitted)
        pygame.display.flip()


def _swatch(red: int, green: int, blue: int) -> Colour:
    """A player's colour, as it looks on a mark."""
    strongest = max(red, green, blue)
    return seen((red * 128 // strongest, green * 128 // strongest, blue * 128 // strongest))
