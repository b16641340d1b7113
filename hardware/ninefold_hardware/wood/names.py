"""Where the names of the menu's first page are engraved. The simulator draws them from here too."""

from ninefold.session.menu import FIRST, PAGES, fits_tile

from .. import dimensions as d
from ..dimensions import Layout, Point

_BELOW = 3.4  # less than half a bar, so that a name belongs to the square above it
_LINE = 4.0


def names(layout: Layout) -> list[tuple[str, Point]]:
    """Each line of text in capitals, and its centre."""
    items = [(square, item) for square, item in enumerate(PAGES[FIRST]) if item]
    if layout is d.TILE:
        offered = [_on_tile(item.name.upper(), square) for square, item in items if fits_tile(item)]
        return [line for lines in offered for line in lines]
    return [(item.name.upper(), _under(layout.top_openings[square])) for square, item in items]


def _on_tile(name: str, square: int) -> list[tuple[str, Point]]:
    """No wood shows between the tile's keys, so a name stands in the margin beside its key."""
    row, column = divmod(square, 3)
    opening, margin = d.TILE.top_openings[0], d.TILE.margin
    if column == 1:
        return [(f"CENTRE: {name}", _under(opening))]
    x = opening.left - margin / 2 if column == 0 else opening.right + margin / 2
    words = name.split()
    top = opening.centre.y + (row - 1) * d.CELL_PITCH - (len(words) - 1) * _LINE / 2
    return [(word, Point(x, top + n * _LINE)) for n, word in enumerate(words)]


def _under(opening: d.Rect) -> Point:
    return Point(opening.centre.x, opening.bottom + _BELOW)
