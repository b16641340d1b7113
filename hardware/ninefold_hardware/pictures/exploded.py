"""The board taken apart, drawn from the shapes that go to the laser.

Space is the panel's x and y, with z up. The eye is above the front left corner, on the USB side.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from .. import dimensions as d
from ..dimensions import BIG, Point, Rect
from ..wood import layers
from ..wood.box import Box
from ..wood.part import circle, rectangle, without
from ..wood.stock import Stock
from .canvas import XY, Canvas

XYZ = tuple[float, float, float]
Pose = Callable[[float, float, float], XYZ]  # from a drawing's x and y, and a depth behind it
Colours = tuple[str, str]  # face, edge

_BIRCH = ("#ecd5a7", "#8a5f33")
_DARKER_BIRCH = ("#dcbd85", "#7a522b")
_CIRCUIT = ("#2f7d4f", "#1b4a2e")
_PLASTIC = ("#dfe5ea", "#9aa5ae")
_BLACK = ("#444", "#222")
_BRASS = ("#e3c04b", "#a4841c")
_UNLIT, _ORANGE, _BLUE = ("#5c5c60", "#38383b"), ("#ffab66", "#d9772a"), ("#7fb0ff", "#3f74cc")
_LIT = {40: _ORANGE, 30: _BLUE, 10: _ORANGE, 32: _BLUE, 16: _ORANGE, 48: _BLUE, 64: _ORANGE}

_STEP = 88.0  # between one level and the next
_SPREAD = 22.0  # how far each wall is pulled from the floor


def exploded() -> str:
    stock = Stock()
    drawing = Canvas("Ninefold, taken apart", 1120, 1400)
    _box(drawing, Box(stock))
    _label(drawing, 20, "Box", "1/4 inch birch, 8 standoffs")
    _pico(drawing, 1.4 * _STEP)
    _circuit_board(drawing, z := 1.75 * _STEP)
    _label(drawing, z, "Circuit board", "switches above, Pico below")
    for part, colours, name, note in (
        (layers.bottom(stock), _BIRCH, "Bottom layer", "1/4 inch, screwed to the board"),
        (layers.middle(stock), _DARKER_BIRCH, "Middle layer", "1/8 inch: the small games"),
        (layers.top(stock), _BIRCH, "Top layer", "1/4 inch: the big game"),
    ):
        _slab(drawing, part.shape, part.sheet.thickness, _level(z := z + _STEP), colours)
        if not part.engraving.is_empty:
            drawing.area(_rings(part.engraving, _level(z)), colours[1], "none")
        _label(drawing, z, name, note)
    z += _STEP
    keys = list(BIG.key_centres.values())
    for key in _far_to_near(keys):
        cap = rectangle(Rect.around(key, d.CAP_SIZE, d.CAP_SIZE))
        _slab(drawing, cap, d.CAP_HEIGHT, _level(z), _LIT.get(keys.index(key), _UNLIT))
    _label(drawing, z, "Keycaps", "84, smoked")
    return drawing.svg()


def _box(drawing: Canvas, box: Box) -> None:
    t, inset, height = box.wall, box.inset, box.height
    left, right = -inset - _SPREAD, box.width - inset + _SPREAD
    back, front = -inset - _SPREAD, box.depth - inset + _SPREAD

    def end(face: float) -> Pose:
        return lambda x, y, depth: (x - inset, face - depth, height - y)

    def side(face: float) -> Pose:
        return lambda x, y, depth: (face + depth, x - inset, height - y)

    def floor(x: float, y: float, depth: float) -> XYZ:
        return box.width - inset - x, y - inset, t - depth

    _slab(drawing, box.side("back").shape, t, end(back + t), _DARKER_BIRCH)
    _slab(drawing, box.side("right").shape, t, side(right - t), _DARKER_BIRCH)
    _slab(drawing, box.floor().shape, t, floor, _BIRCH)
    for post in _far_to_near(BIG.standoffs + BIG.props):
        rod = circle(post, d.STANDOFF_WIDTH)
        _slab(drawing, rod, d.STANDOFF_LENGTH, _level(t + d.STANDOFF_LENGTH), _BRASS)
    _slab(drawing, box.side("left").shape, t, side(left), _DARKER_BIRCH)
    _slab(drawing, box.side("front").shape, t, end(front), _DARKER_BIRCH)


def _pico(drawing: Canvas, z: float) -> None:
    x, y = _seen(BIG.pico.body.right + 6, BIG.pico.body.bottom, z)
    drawing.text(x, y - 8, "Pico", 18)
    usb = Rect(BIG.pico.usb_mouth.x, BIG.pico.usb_mouth.y - 4, 5.7, 8)
    _slab(drawing, rectangle(usb), 2.7, _level(z - 1), _PLASTIC)
    _slab(drawing, rectangle(BIG.pico.body), 1, _level(z), _CIRCUIT)
    for first, last in (1, 20), (40, 21):
        row = shapely.LineString([BIG.pico.pin(first), BIG.pico.pin(last)])
        socket = row.buffer(d.PICO_PIN_PITCH / 2, cap_style="square")
        _slab(drawing, socket, d.PICO_DEPTH - 1, _level(z + d.PICO_DEPTH - 1), _BLACK)


def _circuit_board(drawing: Canvas, z: float) -> None:
    holes = [
        *(circle(screw, d.SCREW_HOLE) for screw in BIG.screws),
        *(circle(standoff, d.BOLT_HOLE) for standoff in BIG.standoffs),
    ]
    _slab(drawing, without(rectangle(BIG.panel), holes), d.PCB_THICKNESS, _level(z), _CIRCUIT)
    for key in _far_to_near(list(BIG.key_centres.values())):
        body = rectangle(Rect.around(key, d.SWITCH_FLANGE, d.SWITCH_FLANGE))
        _slab(drawing, body, 6, _level(z + 6), _PLASTIC)
        stem = rectangle(Rect.around(key, 6, 5))
        _slab(drawing, stem, d.SWITCH_HEIGHT - 6, _level(z + d.SWITCH_HEIGHT), _PLASTIC)


def _level(top: float) -> Pose:
    return lambda x, y, depth: (x, y, top - depth)


def _slab(
    drawing: Canvas, shape: shapely.Polygon, thickness: float, pose: Pose, colours: Colours
) -> None:
    """The edges are all one colour, so they need no sorting: the face is painted over them."""
    face, edge = colours
    (x0, y0), (x1, y1) = _seen(*pose(0, 0, 0)), _seen(*pose(0, 0, thickness))
    dx, dy = x1 - x0, y1 - y0
    rings = _rings(shape, pose)
    sides = [
        [(ax, ay), (bx, by), (bx + dx, by + dy), (ax + dx, ay + dy)]
        for ring in rings
        for (ax, ay), (bx, by) in pairwise([*ring, ring[0]])
        if (bx - ax) * dy - (by - ay) * dx > 1e-6  # faces the eye
    ]
    drawing.area(sides, edge, edge, 0.5)
    drawing.area(rings, face, edge, 0.5)


def _rings(shape: BaseGeometry, pose: Pose) -> list[list[XY]]:
    """On the page, with outlines wound one way and holes the other."""
    seen = shapely.transform(
        shape, lambda points: np.array([_seen(*pose(x, y, 0)) for x, y in points])
    )
    return [ring.coords[:-1] for ring in shapely.get_rings(shapely.get_parts(seen.normalize()))]


def _seen(x: float, y: float, z: float) -> XY:
    return 75 + 1.85 * x + 0.95 * y, 1125 - 0.42 * x + 0.82 * y - 2.0 * z


def _far_to_near(points: Iterable[Point]) -> list[Point]:
    return sorted(points, key=lambda point: _seen(point.x, point.y, 0)[1])


def _label(drawing: Canvas, z: float, name: str, note: str) -> None:
    x, y = _seen(BIG.panel.width, BIG.panel.height, z)
    drawing.text(x + 80, y - 22, name, 22)
    drawing.text(x + 80, y + 2, note, 15, colour="#666")
