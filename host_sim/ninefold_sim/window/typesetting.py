"""Text at any size, and a page to set it on."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

import pygame

from ..interface import Colour

BRIGHT = (245, 241, 232)
PLAIN = (196, 193, 186)
FAINT = (142, 141, 140)
RULE = (58, 59, 64)
ALARM = (122, 32, 28)

Target = TypeVar("Target")

_EM = 66  # pixels, in pygame's own typeface at size 96


@lru_cache(maxsize=1)
def _face() -> pygame.Font:
    return pygame.Font(None, 96)


def forget_typeface() -> None:
    """A font does not outlive `pygame.quit`."""
    _face.cache_clear()


@lru_cache(maxsize=256)
def lettering(text: str, em: float, colour: Colour) -> pygame.Surface:
    """One line, in type of `em` pixels. It is set large and shrunk, or its spacing is uneven."""
    large = _face().render(text, True, colour)
    return pygame.transform.smoothscale(large, [max(round(n * em / _EM), 1) for n in large.size])


def wrap(text: str, ems: float) -> list[str]:
    """`text` in lines that are at most `ems` wide. A longer word, such as a path, is broken."""
    lines: list[str] = []
    for word in text.split():
        if lines and _face().size(f"{lines[-1]} {word}")[0] <= ems * _EM:
            lines[-1] += f" {word}"
        else:
            lines.append("")
            for letter in word:
                if lines[-1] and _face().size(lines[-1] + letter)[0] > ems * _EM:
                    lines.append("")
                lines[-1] += letter
    return lines


def scrolled(first: int, at: int, room: int, count: int) -> int:
    """The top row of `count` to show in `room`, as near to `first` as keeps row `at` in sight."""
    return max(min(max(first, at + 1 - room), at, count - room), 0)


class Page:
    """A part of the window that is set in type. All its lengths are in ems."""

    def __init__(self, rect: pygame.Rect, ems_wide: float) -> None:
        self.rect = rect
        self._wide = ems_wide
        self._em = rect.width / ems_wide
        self._page = pygame.Surface(rect.size, pygame.SRCALPHA)

    def _box(self, left: float, top: float, width: float, height: float) -> pygame.Rect:
        return pygame.Rect([round(length * self._em) for length in (left, top, width, height)])

    def _hit(self, boxes: Mapping[Target, pygame.Rect], place: tuple[int, int]) -> Target | None:
        """Which of the page's `boxes` lies at a pixel of the window."""
        x, y = place[0] - self.rect.left, place[1] - self.rect.top
        return next((target for target, box in boxes.items() if box.collidepoint(x, y)), None)

    def _plate(self, box: pygame.Rect, colour: Colour) -> None:
        pygame.draw.rect(self._page, colour, box, border_radius=round(0.3 * self._em))

    def _rule(self, top: float) -> None:
        self._page.fill(RULE, (*self._box(1, top, self._wide - 2, 0)[:3], 1))

    def _text(
        self, text: str, top: float, colour: Colour, size: float = 1, left: float = 1
    ) -> float:
        """Wrapped to the page's width. Returns where it ends."""
        em = self._em
        for line in wrap(text, (self._wide - left - 1) / size):
            self._page.blit(lettering(line, size * em, colour), (left * em, top * em))
            top += 1.35 * size
        return top

    def _label(
        self, text: str, colour: Colour, size: float, **anchor: tuple[float, float]
    ) -> pygame.Rect:
        """One line, placed as a `pygame.Rect` is, in pixels."""
        image = lettering(text, size * self._em, colour)
        return self._page.blit(image, image.get_rect(**anchor).topleft)
