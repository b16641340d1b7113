"""The box and its three layers of birch, with no caps on. Painted once for each window size."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pygame

from ninefold_hardware import dimensions as mm
from ninefold_hardware.dimensions import Rect
from ninefold_hardware.wood.names import names

from .canvas import LEAN, Canvas, Pixels, ease, grown, to_surface
from .typesetting import lettering

TABLE = (26, 27, 31)
BIRCH = (228, 200, 156)
SCORCH = (74, 45, 24)  # an edge that the laser has cut
CAVITY = (22, 19, 17)

BOX_HEIGHT = 3 * mm.THICK_SHEET + mm.THIN_SHEET + mm.PCB_THICKNESS + mm.STANDOFF_LENGTH
CAPITAL = 0.73  # of an em
MOST_ROWS = 1000  # of pixels. More would take seconds, so larger wood is painted so and stretched.
PLY = 1.27  # one veneer of Baltic birch


def view_of(layout: mm.Layout) -> Rect:
    """The box, the wall that faces the player, and a little of the table."""
    box = _box(layout.panel)
    return grown(box._replace(height=box.height + BOX_HEIGHT * LEAN), 8)


def paint_wood(canvas: Canvas, layout: mm.Layout, named: bool) -> pygame.Surface:
    """If it is `named`, it has the first page of the menu engraved on it, as the real one does."""
    coarser = Canvas(canvas.view, min(canvas.scale, MOST_ROWS / canvas.view.height))
    surface = pygame.transform.smoothscale(to_surface(_bare(coarser, layout)), canvas.size)
    for key, label in mm.LABELS.items():
        _engrave(surface, canvas, label, layout.label_centres[key], mm.LABEL_HEIGHT)
    for name, centre in names(layout) if named else ():
        _engrave(surface, canvas, name, centre, mm.NAME_HEIGHT)
    return surface


def engraving(text: str, capital: float) -> pygame.Surface:
    """Burnt letters, with capitals that are so many pixels high."""
    letters = lettering(text, capital / CAPITAL, SCORCH)
    return letters.subsurface(letters.get_bounding_rect())


def _bare(canvas: Canvas, layout: mm.Layout) -> Pixels:
    image = np.empty((*canvas.size, 3), np.float32)
    image[:] = TABLE
    _darken(image, 0.7 * canvas.cover([grown(canvas.view, -7)], blur=12, down=1))
    _lay(image, CAVITY, canvas.cover([_box(layout.panel)]))

    grain = _birch(canvas)
    top, middle = mm.THICK_SHEET, mm.THICK_SHEET + mm.THIN_SHEET
    # From the bottom up. Each layer is another part of the sheet, and gets less of the lamp.
    lay_sheet = partial(_layer, image, canvas, canvas.cover([layout.panel]))
    lay_sheet(grain[::-1] * 0.62, layout.cell_openings, middle, mm.THICK_SHEET)
    lay_sheet(grain[:, ::-1] * 0.80, layout.cell_openings, top, mm.THIN_SHEET)
    lay_sheet(grain, layout.top_openings, 0, mm.THICK_SHEET)
    _walls(image, canvas, grain, layout.panel)

    for pin in layout.pins:
        ring = canvas.rounded(Rect.around(pin, *[mm.PIN_DIAMETER] * 2), mm.PIN_DIAMETER / 2)
        _lay(image, SCORCH, 0.6 * ease(1 - abs(ring) / max(0.3, 1 / canvas.scale)))
    return image


def _box(panel: Rect) -> Rect:
    return grown(panel, mm.BOX_PLAY + mm.THICK_SHEET)


def _birch(canvas: Canvas) -> Pixels:
    """Rotary-cut veneer: broad wandering bands, fine streaks along them, and flecks."""
    wander = 9 * canvas.noise(1, 130, 45) + 1.2 * canvas.noise(2, 30, 9)
    rings = ((canvas.y + wander) / 7.5) % 1
    late_wood = (
        ease(rings / 0.85) * ease((1 - rings) / 0.15) * (0.6 + 0.4 * canvas.noise(3, 70, 20))
    )
    streaks = 0.6 * canvas.noise(4, 38, 0.55) + 0.4 * canvas.noise(5, 70, 2.2)
    flecks = ease((canvas.noise(6, 2.6, 0.45) - 0.72) * 4)
    tone = 0.075 * late_wood + 0.034 * streaks + 0.03 * flecks + 0.02 * canvas.noise(7, 90, 30)
    # A lamp stands beyond the top left corner.
    tone += 0.00022 * (canvas.x[:, None] + canvas.y) - 0.05
    # Darker wood is redder too.
    return np.dstack(
        [full * (1 - tone * k) for full, k in zip(BIRCH, (0.8, 1.1, 1.5), strict=True)]
    )


def _layer(
    image: Pixels,
    canvas: Canvas,
    sheet: Pixels,
    face: Pixels,
    openings: Sequence[Rect],
    depth: float,
    thickness: float,
) -> None:
    """Lay a `sheet` whose face is `depth` under the top, over those already in `image`."""
    upper, lower = depth * LEAN, (depth + thickness) * LEAN
    lit = canvas.cover(openings, blur=thickness * 0.7, down=lower + thickness * 0.1)
    _darken(image, 0.62 * sheet * (1 - lit))
    _lay(image, SCORCH, sheet * (1 - canvas.cover(openings, down=lower)))
    _lay(image, face, sheet * (1 - canvas.cover(openings, down=upper)))
    smoke = canvas.cover(openings, blur=1.8, down=upper)
    _lay(image, SCORCH, 0.7 * smoke * (1 - canvas.cover(openings, down=upper)))


def _walls(image: Pixels, canvas: Canvas, grain: Pixels, panel: Rect) -> None:
    """The box: its cut edges show their veneers, and the front shows its finger joints."""
    inside, box = grown(panel, mm.BOX_PLAY), _box(panel)
    front = Rect(box.left, box.bottom, box.width, BOX_HEIGHT * LEAN)
    _lay(image, SCORCH, 0.8 * canvas.cover([box]) * (1 - canvas.cover([panel], blur=2.4)))
    veneers = ease(0.5 + np.sin(canvas.rounded(box, 0) * (np.pi / PLY)))
    shade = 1.12 + 0.3 * veneers + 0.1 * canvas.noise(8, 5, 5)
    rim = canvas.cover([box]) - canvas.cover([inside])
    _lay(image, shade[..., None] * np.array(SCORCH, np.float32), rim)
    _darken(image, 0.7 * (canvas.cover([grown(inside, 0.15)]) - canvas.cover([panel])))

    _lay(image, grain * 0.56, canvas.cover([front]))
    finger = front.height / 3
    ends = [
        Rect(left, front.top + finger, mm.THICK_SHEET, finger)
        for left in (box.left, box.right - mm.THICK_SHEET)
    ]
    _lay(image, SCORCH, canvas.cover(ends))
    _darken(image, 0.4 * canvas.cover([front]) * ease((canvas.y - front.top) / front.height))


def _engrave(
    surface: pygame.Surface, canvas: Canvas, label: str, centre: mm.Point, height: float
) -> None:
    letters = engraving(label, height * canvas.scale)
    surface.blit(letters, letters.get_rect(center=canvas.pixel(centre)))


def _lay(image: Pixels, paint: Pixels | tuple[int, int, int], cover: Pixels) -> None:
    image += (np.asarray(paint, np.float32) - image) * cover[..., None]


def _darken(image: Pixels, amount: Pixels) -> None:
    image *= (1 - amount)[..., None]
