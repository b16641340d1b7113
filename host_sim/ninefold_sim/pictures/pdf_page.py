"""A page to draw on, in mm from its top left, that fits both A4 and Letter paper."""

from cmath import rect as polar
from pathlib import Path

from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from ninefold_hardware.dimensions import Point, Rect

from ..interface import Colour

WIDTH, HEIGHT = 210.0, 279.4  # A4's width and Letter's height
MARGIN = 13.0

INK = (35, 32, 30)
ACCENT = (176, 84, 14)
PAPER = (255, 255, 255)
_BOLD = ((INK, 1.1), (PAPER, 0.6))  # white edged with black shows on keys and on wood alike


class PdfPage:
    def __init__(self, path: Path, title: str, command: str) -> None:
        self._pdf = Canvas(str(path), pagesize=(WIDTH * mm, HEIGHT * mm), invariant=True)
        self._pdf.setTitle(title)
        self._pdf.setAuthor("Ninefold")
        self._pdf.setSubject(f"Made by: {command}")
        self._pdf.setLineCap(1)
        self._pdf.setLineJoin(1)  # round

    def save(self) -> None:
        self._pdf.save()

    def text(
        self, markup: str, box: Rect, size: float = 9, align: str = "left", colour: Colour = INK
    ) -> None:
        """A paragraph at the top of `box`. Raises ValueError if it needs more room."""
        style = ParagraphStyle("", fontName="Helvetica", fontSize=size, leading=1.25 * size)
        style.textColor = "#{:02x}{:02x}{:02x}".format(*colour)
        paragraph = Paragraph(f"<para align='{align}'>{markup}</para>", style)
        _, height = paragraph.wrap(box.width * mm, box.height * mm)
        if height > box.height * mm:
            raise ValueError(f"this does not fit its place on the card: {markup}")
        paragraph.drawOn(self._pdf, box.left * mm, (HEIGHT - box.top) * mm - height)

    def heading(self, words: str, top: float) -> None:
        self.text(f"<b>{words}</b>", Rect(MARGIN, top, WIDTH - 2 * MARGIN, 6), 12, colour=ACCENT)
        self.line(Point(MARGIN, top + 5.6), Point(WIDTH - MARGIN, top + 5.6))

    def line(self, start: Point, end: Point, colour: Colour = ACCENT, weight: float = 0.18) -> None:
        self._pen(colour, weight)
        self._pdf.line(start.x * mm, (HEIGHT - start.y) * mm, end.x * mm, (HEIGHT - end.y) * mm)

    def box(self, rect: Rect, fill: Colour | None, edge: Colour, weight: float = 0.18) -> None:
        self._pen(edge, weight)
        if fill:
            self._pdf.setFillColorRGB(*(byte / 255 for byte in fill))
        corner = rect.left * mm, (HEIGHT - rect.bottom) * mm
        self._pdf.rect(*corner, rect.width * mm, rect.height * mm, fill=bool(fill))

    def frame(self, rect: Rect) -> None:
        for colour, weight in _BOLD:
            self.box(rect, None, colour, weight)

    def arrow(self, start: Point, end: Point, clear: float) -> None:
        """It begins `clear` of `start`, so as not to hide what is there."""
        tail, tip = complex(*start), complex(*end)
        forward = (tip - tail) / abs(tip - tail)
        ends = (tail + clear * forward, *(tip - forward * polar(2.2, turn) for turn in (0.5, -0.5)))
        for colour, weight in _BOLD:
            for point in ends:
                self.line(Point(point.real, point.imag), end, colour, weight)

    def _pen(self, colour: Colour, weight: float) -> None:
        self._pdf.setStrokeColorRGB(*(byte / 255 for byte in colour))
        self._pdf.setLineWidth(weight * mm)
