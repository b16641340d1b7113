"""The row of buttons under the words: four steps through the game, and what else can be done."""

from collections.abc import Sequence

import pygame

from ..interface import Colour
from ..presenter.browser import STEPS, Button
from .typesetting import BRIGHT, RULE, Page
from .wood import TABLE

# In ems.
BAR = (34, 2.6)
_STEP, _WORD, _GAP = 2.7, 6.4, 0.35

_IDLE, _IDLE_INK = (37, 38, 43), (88, 88, 91)
_FINE = 4  # pygame's polygons are jagged, so an arrow is drawn this much larger and shrunk


class ButtonBar(Page):
    def __init__(self, rect: pygame.Rect) -> None:
        super().__init__(rect, BAR[0])
        self.boxes: dict[str, pygame.Rect] = {}

    def action_at(self, place: tuple[int, int]) -> str | None:
        return self._hit(self.boxes, place)

    def draw(self, screen: pygame.Surface, buttons: Sequence[Button]) -> pygame.Rect:
        self._page.fill(TABLE)
        self.boxes, left = {}, 1.0
        for button in buttons:
            width = _STEP if button.action in STEPS else _WORD
            box = self.boxes[button.action] = self._box(left, 0.2, width, 1.9)
            left += width + _GAP
            plate, ink = (RULE, BRIGHT) if button.enabled else (_IDLE, _IDLE_INK)
            self._plate(box, plate)
            if button.action in STEPS:
                arrow = _arrow(STEPS[button.action], round(0.9 * self._em) + 1, ink)
                self._page.blit(arrow, arrow.get_rect(center=box.center))
            else:
                middle = box.centerx, box.centery + 0.08 * self._em
                self._label(button.label, ink, 0.85, center=middle)
        return screen.blit(self._page, self.rect)


def _arrow(steps: int, side: int, ink: Colour) -> pygame.Surface:
    """It points the way of `steps`, and runs into a bar if that is more than one."""
    large = _FINE * side
    image = pygame.Surface((large, large), pygame.SRCALPHA)
    image.fill((*ink, 0))
    pygame.draw.polygon(image, ink, [(large / 8, 0), (large / 8, large), (0.85 * large, large / 2)])
    if abs(steps) > 1:
        image.fill(ink, (0.82 * large, 0, large, large))
    facing = pygame.transform.flip(image, steps < 0, False)
    return pygame.transform.smoothscale(facing, (side, side))
