"""The chances over a game. As on the board, orange rises from below as far as orange was ahead."""

from collections.abc import Mapping

import pygame

from ..presenter.light import Colour
from ..presenter.move_list import Scoresheet
from .page import BRIGHT
from .wood import TABLE

MARKS = {"?": (255, 226, 130), "??": (255, 110, 100)}  # a mistake and a blunder
_FINE = 3  # pygame's polygons are jagged, so the graph is drawn this much larger and shrunk


def draw_graph(
    sheet: Scoresheet, size: tuple[int, int], colours: Mapping[str, Colour], em: float
) -> pygame.Surface:
    """Each move has an equal slice of the width, and the line crosses it from before to after."""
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
