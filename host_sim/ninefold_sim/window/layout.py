"""Where the board, its caption, the moves and the buttons go in a window of any shape."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame

from ninefold.config import Config
from ninefold_hardware.dimensions import layout_of

from ..presenter import View
from ..presenter.colours import player_colours
from .buttons import BAR, ButtonBar
from .inscriptions import Sprite
from .move_list import MOVES_COLUMN, MOVES_STRIP, MoveList
from .panels import COLUMN, STRIP, CaptionPanel, NoticeCard
from .past_games import PastGamesPanel
from .scene import Scene, aspect_of
from .wood import TABLE

SMALLEST = (160, 160)


class Layout:
    """Everything that is drawn, laid out for one `size` in pixels."""

    def __init__(self, size: tuple[int, int], config: Config) -> None:
        self.size = size
        room = pygame.Rect((0, 0), size).union((0, 0), SMALLEST)
        keys, colours = layout_of(config), player_colours(config)
        board, caption, moves, buttons = divide(room, aspect_of(keys))
        self.scene = Scene(board, keys)
        self.move_list = MoveList(moves, colours)
        self.past_games = PastGamesPanel(caption.union(moves), colours)
        self.buttons = ButtonBar(buttons)
        self.view: View | None = None  # as last painted
        self.card: NoticeCard | None = None
        self._caption = CaptionPanel(caption, colours)
        self._colours = colours
        self._image = pygame.Surface(room.size)  # all but the card
        self._image.fill(TABLE)
        self._shown = False

    def draw(self, surface: pygame.Surface, view: View, travel: Sequence[int]) -> bool:
        """Bring `surface` up to date, and say whether that changed it."""
        painted = self._paint(view, travel)
        if not self._shown or view.notice != (self.card and self.card.notice):
            self.card = NoticeCard(view.notice, self.past_games.rect) if view.notice else None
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
        image, old, self.view = self._image, self.view, view

        def changed(*parts: str) -> bool:
            return not old or any(getattr(old, part) != getattr(view, part) for part in parts)

        painted = self.scene.draw(image, view.lights, travel, view.pointer, self._sprites(view))
        if changed("buttons"):
            painted.append(self.buttons.draw(image, view.buttons))
        if view.past_games and changed("past_games"):
            painted.append(self.past_games.draw(image, view.past_games))
        if not view.past_games and changed("past_games", "caption", "inputs", "warning"):
            painted.append(self._caption.draw(image, view.caption, view.inputs, view.warning))
        if not view.past_games and changed("past_games", "scoresheet"):
            painted.append(self.move_list.draw(image, view.scoresheet))
        return painted

    def _sprites(self, view: View) -> Iterator[Sprite]:
        inscriptions = self.scene.inscriptions
        if view.sending:
            yield from inscriptions.sending(view.sending, self._colours[view.sending.side])
        yield from inscriptions.of(view.labels, view.lights)
        if view.pointer is not None and view.pointer in self.scene.centres:
            yield from inscriptions.on_cap(view.token, view.pointer, view.lights[view.pointer])


def divide(window: pygame.Rect, aspect: float) -> list[pygame.Rect]:
    """Side by side or one above another, whichever gives a board of this `aspect` more room."""
    tall = COLUMN[1] + BAR[1] + 0.8  # the board's height in ems, where the words are beside it
    widths = [aspect, *(wide / tall for wide, _ in (COLUMN, MOVES_COLUMN))]  # in board heights
    heights = [1, *(tall / wide * aspect for wide, tall in (STRIP, MOVES_STRIP, BAR))]
    beside = min(window.height, window.width / sum(widths))
    above = min(window.height / sum(heights), window.width / aspect)
    if beside >= above:
        parts = [pygame.Rect(0, 0, width * beside, beside) for width in widths]
        for before, part in pairwise(parts):
            part.left, part.height = before.right, round(COLUMN[1] / tall * beside)
        words = parts[1].union(parts[2])
        parts.append(pygame.Rect(words.bottomleft, (words.width, words.width * BAR[1] / BAR[0])))
    else:
        parts = [pygame.Rect(0, 0, aspect * above, height * above) for height in heights]
        for before, part in pairwise(parts):
            part.top = before.bottom
    whole = parts[0].unionall(parts)
    return [
        part.move(window.centerx - whole.centerx, window.centery - whole.centery) for part in parts
    ]
