"""The game's moves in numbered pairs, under a graph of the chances when there is a review."""

from collections.abc import Mapping

import pygame

from ..interface import Colour
from ..presenter.move_list import Scoresheet
from .typesetting import BRIGHT, FAINT, RULE, Page, lettering
from .wood import BIRCH, TABLE

# In ems.
MOVES_COLUMN, MOVES_STRIP = (13, 38), (34, 11.6)  # its size beside the board, and under it
NUMBER, MOVE, LINE = 1.45, 1.95, 1.08
PAIR = NUMBER + 2 * MOVE
TYPE = 0.8

MARKS = {"?": (255, 226, 130), "??": (255, 110, 100)}  # a mistake and a blunder
_FINE = 3  # pygame's polygons are jagged, so the graph is drawn this much larger and shrunk


class MoveList(Page):
    """It has room for 41 pairs, which fill the board. A longer game turns the page."""

    def __init__(self, rect: pygame.Rect, colours: Mapping[str, Colour]) -> None:
        self._tall = rect.height > rect.width
        super().__init__(rect, (MOVES_COLUMN if self._tall else MOVES_STRIP)[0])
        self._colours = colours
        self._graph = self._box(1, 3.4, 11, 7.5) if self._tall else self._box(1, 0, 32, 3.4)
        self._drawn: Scoresheet | None = None
        self._boxes: dict[int, pygame.Rect] = {}

    def move_at(self, place: tuple[int, int]) -> int | None:
        """The number, from 0, of the move at a pixel of the list or the graph."""
        x, y = place[0] - self.rect.left, place[1] - self.rect.top
        if self._drawn and self._drawn.chances and self._graph.collidepoint(x, y):
            return (x - self._graph.left) * len(self._drawn.moves) // self._graph.width
        return next((n for n, box in self._boxes.items() if box.collidepoint(x, y)), None)

    def draw(self, screen: pygame.Surface, sheet: Scoresheet) -> list[pygame.Rect]:
        """Bring `screen` up to date, and return the parts of it that were painted."""
        if sheet == self._drawn:
            return []
        self._drawn = sheet
        self._page.fill(TABLE)
        top = 0.0
        if self._tall:
            self._text("Moves", 1.65, BIRCH, size=1.1)
            self._text("Ctrl-C copies the game.", 34.3, FAINT, size=0.82)
            self._text("Ctrl-V loads one.", 35.5, FAINT, size=0.82)
            top = 3.4
        if sheet.chances:
            graph = draw_graph(sheet, self._graph.size, self._colours, self._em)
            self._page.blit(graph, self._graph)
            top = self._graph.bottom / self._em + 0.4
        self._list(sheet, top)
        return [screen.blit(self._page, self.rect)]

    def _list(self, sheet: Scoresheet, top: float) -> None:
        """Beside the board the pairs run down two columns, and under it along rows of six."""
        room = 2 * 42
        first = (sheet.at or 0) // room * room
        self._boxes = {}
        for n, word in enumerate(sheet.moves[first : first + room], first):
            pair, second = divmod(n - first, 2)
            column, row = divmod(pair, 21) if self._tall else divmod(pair, 6)[::-1]
            left, down = 0.9 + column * (PAIR + (0.5 if self._tall else 0)), top + row * LINE
            if not second:
                number = self._box(left, down, NUMBER - 0.2, LINE)
                self._label(f"{n // 2 + 1}.", FAINT, 0.9 * TYPE, midright=number.midright)
            self._boxes[n] = self._box(left + NUMBER + second * MOVE, down, MOVE, LINE)
            self._move(sheet, n, word)

    def _move(self, sheet: Scoresheet, n: int, word: str) -> None:
        box, mark = self._boxes[n], sheet.marks[n] if sheet.marks else ""
        if n == sheet.at:
            width = lettering(word + mark, TYPE * self._em, FAINT).width + 0.3 * self._em
            self._plate(pygame.Rect(box.topleft, (width, box.height)), RULE)
        red, green, blue, _ = pygame.Color(self._colours[sheet.sides[n % 2]]).lerp(BRIGHT, 0.3)
        start = (box.left + 0.15 * self._em, box.centery)
        written = self._label(word, (red, green, blue), TYPE, midleft=start)
        if mark:
            self._label(mark, MARKS[mark], 0.9 * TYPE, midleft=written.midright)


def draw_graph(
    sheet: Scoresheet, size: tuple[int, int], colours: Mapping[str, Colour], em: float
) -> pygame.Surface:
    """As on the board, orange rises from below as far as orange was ahead.

    Each move has an equal slice of the width, and the line crosses it from before to after.
    """
    graph = pygame.Surface([_FINE * side for side in size])
    width, height, em = graph.width, graph.height, _FINE * em
    step, pen = width / len(sheet.moves), max(round(0.09 * em), 1)
    line = [(n * step, (1 - chance) * height) for n, chance in enumerate(sheet.chances)]

    graph.fill(pygame.Color(TABLE).lerp(colours["O"], 0.42))
    below = pygame.Color(TABLE).lerp(colours["X"], 0.62)
    pygame.draw.polygon(graph, below, [(0, height), *line, (width, height)])
    pygame.draw.line(graph, TABLE, (0, height / 2), (width, height / 2), pen)
    pygame.draw.lines(graph, BRIGHT, False, line, pen)
    if sheet.at is not None:
        x = (sheet.at + 0.5) * step
        pygame.draw.line(graph, BRIGHT, (x, 0), (x, height), 2 * pen)
    for n, mark in enumerate(sheet.marks):
        if mark:
            centre = pygame.Vector2(line[n]).lerp(line[n + 1], 0.5)
            radius = (0.16 + 0.08 * len(mark)) * em
            pygame.draw.circle(graph, TABLE, centre, radius + pen)
            pygame.draw.circle(graph, MARKS[mark], centre, radius)
    return pygame.transform.smoothscale(graph, size)
