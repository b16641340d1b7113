"""Text at any size. It is set large and shrunk, since small type comes out unevenly spaced."""

from functools import lru_cache

import pygame

from ..presenter.light import Colour

_EM = 66  # pixels, in pygame's own typeface at size 96


@lru_cache(maxsize=1)
def _face() -> pygame.Font:
    return pygame.Font(None, 96)


def forget_typeface() -> None:
    """A font does not outlive `pygame.quit`."""
    _face.cache_clear()


@lru_cache(maxsize=64)
def lettering(text: str, em: float, colour: Colour) -> pygame.Surface:
    """One line, in type of `em` pixels."""
    large = _face().render(text, True, colour)
    return pygame.transform.smoothscale(large, [max(round(n * em / _EM), 1) for n in large.size])


def wrap(text: str, ems: float) -> list[str]:
    """`text` in lines that are at most `ems` wide."""
    lines: list[str] = []
    for word in text.split():
        if lines and _face().size(f"{lines[-1]} {word}")[0] <= ems * _EM:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
