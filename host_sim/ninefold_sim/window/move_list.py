"""The game's moves in numbered pairs, and a review's graph, chances and punishing line."""

from collections.abc import Mapping
from math import ceil

import pygame

from ..interface import Colour
from ..presenter.move_list import Scoresheet
from .typesetting import BRIGHT, FAINT, RULE, Page, scrolled
from .wood import BIRCH, TABLE

# In ems.
MOVES_COLUMN, MOVES_STRIP = (13, 38), (34, 9)  # its size beside the board, and under it
NUMBER, LINE = 1.7, 1.22
MOVE, JUDGED_MOVE = 1.8, 4.5  # a move's width, and with its mark and its chances
TYPE = 0.85

MARKS = {"?": (255, 226, 130), "??": (255, 110, 100)}  # a mistake and a blunder
_FINE = 3  # pygame's polygons are jagged, so the graph is drawn this much larger and shrunk


class MoveList(Page):
    """Beside the board it has a pair to a row, and under it several. It follows the move shown."""

    def __init__(self, rect: pygame.Rect, colours: Mapping[str, Colour]) -> None:
        self._tall = rect.height > rect.width
        super().__init__(rect, (MOVES_COLUMN if self._tall else MOVES_STRIP)[0])
        self._colours = colours
        self._graph = self._box(1, 3.4, 11, 6.5) if self._tall else self._box(1, 0, 32, 2.6)
        self._sheet = Scoresheet()
        self._first = 0  # of the rows in sight
        self.moves: dict[int, pygame.Rect] = {}
        self.line: dict[int, pygame.Rect] = {}

    def move_at(self, place: tuple[int, int]) -> int | None:
        """The number, from 0, of the move at a pixel of the list or the graph."""
        graph = self._graph.move(self.rect.topleft)
        if self._sheet.chances and graph.collidepoint(place):
            return (place[0] - graph.left) * len(self._sheet.moves) // graph.width
        return self._hit(self.moves, place)

    def step_at(self, place: tuple[int, int]) -> int | None:
        """The same for the line that punishes a mistake."""
        return self._hit(self.line, place)

    def draw(self, screen: pygame.Surface, sheet: Scoresheet) -> pygame.Rect:
        self._sheet, self.moves, self.line = sheet, {}, {}
        self._page.fill(TABLE)
        top, bottom = (3.4, 34.2) if self._tall else (0, MOVES_STRIP[1])
        if self._tall:
            self._text("Moves", 1.65, BIRCH, size=1.1)
            self._text("Ctrl-C copies the game.", 34.7, FAINT, size=0.82)
            self._text("Ctrl-V loads one.", 36.05, FAINT, size=0.82)
        if sheet.chances:
            graph = draw_graph(sheet, self._graph.size, self._colours, self._em)
            self._page.blit(graph, self._graph)
            top = self._graph.bottom / self._em + 0.2
            top = self._punishment(top) + 0.2
        self._list(top, int((bottom - top) / LINE))
        return screen.blit(self._page, self.rect)

    def _punishment(self, top: float) -> float:
        """Returns where it ends. A line of the usual length moves nothing below it."""
        sheet, left = self._sheet, 3.3
        across = int((self._wide - 0.5 - left) / MOVE)
        if sheet.line:
            self._label("Why", FAINT, 0.9 * TYPE, midleft=self._box(1, top, 0, LINE).midleft)
        for n, word in enumerate(sheet.line):
            row, column = divmod(n, across)
            box = self.line[n] = self._box(left + column * MOVE, top + row * LINE, MOVE, LINE)
            self._move(word, (sheet.at or 0) + n, box, n == sheet.line_at)
        return top + LINE * ceil(max(len(sheet.line), 8) / across)

    def _list(self, top: float, rows: int) -> None:
        sheet = self._sheet
        width = JUDGED_MOVE if sheet.chances or self._tall else MOVE
        pair = NUMBER + 2 * width
        across = 2 * int((self._wide - 1) / pair)  # moves
        at, count = (sheet.at or 0) // across, ceil(len(sheet.moves) / across)
        for row in (at - 1, at + 1):
            self._first = scrolled(self._first, row, rows, count)
        first = self._first * across
        for n, word in enumerate(sheet.moves[first : first + rows * across], first):
            row, place = divmod(n - first, across)
            left, down = 1 + place // 2 * pair, top + row * LINE
            if n % 2 == 0:
                number = self._box(left, down, NUMBER - 0.3, LINE)
                self._label(f"{n // 2 + 1}.", FAINT, 0.9 * TYPE, midright=number.midright)
            box = self.moves[n] = self._box(left + NUMBER + n % 2 * width, down, width, LINE)
            written = self._move(word, n, box, n == sheet.at)
            if sheet.chances:
                self._verdict(n, written.right, box)

    def _move(self, word: str, ply: int, box: pygame.Rect, shown: bool) -> pygame.Rect:
        if shown:
            self._plate(box, RULE)
        side = self._colours[self._sheet.sides[ply % 2]]
        red, green, blue, _ = pygame.Color(side).lerp(BRIGHT, 0.3)
        start = (box.left + 0.3 * self._em, box.centery + 0.06 * self._em)
        return self._label(word, (red, green, blue), TYPE, midleft=start)

    def _verdict(self, ply: int, after: int, box: pygame.Rect) -> None:
        y = box.centery + 0.06 * self._em
        if mark := self._sheet.marks[ply]:
            self._label(mark, MARKS[mark], 0.9 * TYPE, midleft=(after, y))
        end = (box.right - 0.25 * self._em, y)
        self._label(self._sheet.percents[ply], FAINT, 0.8 * TYPE, midright=end)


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
