"""The card's drawings: keys, boards, the sending rule and the menu's pages."""

from collections.abc import Sequence
from math import cos, pi, sin

from ninefold.config import Config
from ninefold.games.ultimate.rules import CELLS_OF, SQUARE_OF
from ninefold.ui.show.palette import Palette
from ninefold_hardware.dimensions import BIG, BOARD_OPENING, CELL_OPENING, Point, Rect

from ..interface import Colour, Lights
from ..presenter.colours import GAMMA, glow
from ..window.canvas import grown
from .pdf_page import INK, PAPER, PdfPage

WOOD = (240, 222, 188)
UNLIT = 0.025  # in linear light


def board(pdf: PdfPage, lights: Lights, left: float, top: float, width: float) -> list[Point]:
    """The grid, without the control keys. Returns the centre of each key."""
    scale = width / BIG.panel.width
    pdf.box(Rect(left, top, width, width), WOOD, WOOD)
    places = [BIG.key_centres[key] for key in range(81)]
    centres = [Point(left + x * scale, top + y * scale) for x, y in places]
    side = CELL_OPENING * scale
    for centre, led in zip(centres, lights, strict=False):
        pdf.box(Rect.around(centre, side, side), _printed(led), INK)
    return centres


def sending(pdf: PdfPage, lights: Lights, move: int, left: float, top: float, width: float) -> None:
    """The board after `move`, with an arrow from it to the board that it sends to."""
    centres = board(pdf, lights, left, top, width)
    target = centres[CELLS_OF[SQUARE_OF[move]][4]]
    side = (BOARD_OPENING + 6) * width / BIG.panel.width
    pdf.frame(Rect.around(target, side, side))
    pdf.arrow(centres[move], target, clear=0.04 * width)


def menu_page(pdf: PdfPage, lights: Lights, names: Sequence[str], area: Rect) -> None:
    """The nine squares, set apart so that each has room for its name."""
    pdf.box(area, WOOD, WOOD)
    across, down = area.width / 3, (area.height - 1.5) / 3
    pitch = (down - 4.2) / 3
    for square, (name, keys) in enumerate(zip(names, CELLS_OF, strict=True)):
        left, top = area.left + square % 3 * across, area.top + 1.5 + square // 3 * down
        for place, key in enumerate(keys):
            centre = Point(
                left + across / 2 + (place % 3 - 1) * pitch, top + (place // 3 + 0.5) * pitch
            )
            pdf.box(Rect.around(centre, pitch - 0.5, pitch - 0.5), _printed(lights[key]), INK)
        size = 7.5 if len(name) < 13 else 6.3
        pdf.text(f"<b>{name}</b>", Rect(left, top + 3 * pitch + 0.1, across, 4), size, "center")


def swatch(pdf: PdfPage, rect: Rect, ink: int, motion: str = "") -> None:
    """One key. On paper, a key that "breathes" has ripples and one that "blinks" has rays."""
    canvas, palette = bytearray([ink]).ljust(84, b"\0"), Palette(Config())
    palette.expose(canvas, brightness=2, dimmed=False)
    red, green, blue = palette.mix(canvas)[:3]
    colour = _printed((red, green, blue))
    if motion == "breathes":
        for margin in (1.3, 0.65):
            pdf.box(grown(rect, margin), PAPER, colour)
    if motion == "blinks":
        for angle in (eighth * pi / 4 for eighth in range(8)):
            reach = 0.85 * rect.width / max(abs(cos(angle)), abs(sin(angle))) ** 0.6
            pdf.line(rect.centre, rect.centre.moved(reach * cos(angle), reach * sin(angle)), INK)
    pdf.box(rect, colour, INK)


def _printed(led: Colour) -> Colour:
    red, green, blue = (round(255 * min(UNLIT + part, 1) ** (1 / GAMMA)) for part in glow(led))
    return red, green, blue
