"""The list of finished games, which takes the place of the caption and the moves."""

from collections.abc import Mapping

import pygame

from ..interface import Colour
from ..presenter.past_games import GameList, Row
from .typesetting import BRIGHT, FAINT, PLAIN, RULE, Page, scrolled
from .wood import BIRCH, TABLE

# In ems.
_WIDE, _TOP, _LINE = 34, 5.2, 1.8


class PastGamesPanel(Page):
    def __init__(self, rect: pygame.Rect, colours: Mapping[str, Colour]) -> None:
        super().__init__(rect, _WIDE)
        self._colours = colours
        self._room = int((rect.height / self._em - _TOP) / _LINE)
        self._first = 0
        self.rows: dict[int, pygame.Rect] = {}

    def row_at(self, place: tuple[int, int]) -> int | None:
        return self._hit(self.rows, place)

    def draw(self, screen: pygame.Surface, games: GameList) -> pygame.Rect:
        self._page.fill(TABLE)
        self._text(games.heading, 1.3, BIRCH, size=1.5)
        self._text(games.advice, 3.5, FAINT, size=0.9)
        first = self._first = scrolled(self._first, games.at, self._room, len(games.rows))
        shown = games.rows[first : first + self._room]
        if len(shown) < len(games.rows):
            which = f"{first + 1} to {first + len(shown)} of {len(games.rows)}"
            self._label(which, FAINT, 0.9, topright=self._box(_WIDE - 1, 3.5, 0, 0).topleft)
        self.rows = {}
        for n, row in enumerate(shown, first):
            box = self.rows[n] = self._box(0.5, _TOP + (n - first) * _LINE, _WIDE - 1, _LINE)
            if n == games.at:
                self._plate(box, RULE)
            self._row(row, box)
        return screen.blit(self._page, self.rect)

    def _row(self, row: Row, box: pygame.Rect) -> None:
        em, y = self._em, box.centery + 0.08 * self._em
        swatch = pygame.Rect(em, box.centery - 0.4 * em, 0.8 * em, 0.8 * em)
        self._plate(swatch, self._colours[row.side] if row.side else FAINT)
        self._label(row.result, BRIGHT, 0.85, midleft=(2.3 * em, y))
        self._label(row.title, PLAIN, 0.85, midleft=(11.3 * em, y))
        self._label(row.opponent, PLAIN, 0.85, midleft=(21.3 * em, y))
        self._label(row.length, FAINT, 0.85, midright=((_WIDE - 1) * em, y))
