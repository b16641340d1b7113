"""The caption beside or under the board, and a notice over the words."""

from collections.abc import Mapping

import pygame

from ..interface import Colour
from ..presenter.captions import Caption
from ..presenter.notices import Notice
from ..presenter.view import Inputs
from .typesetting import ALARM, BRIGHT, FAINT, PLAIN, RULE, Page, lettering, wrap
from .wood import BIRCH, TABLE

COLUMN, STRIP = (22, 38), (34, 8.6)  # the caption's size in ems: beside the board, and under it
CARD = 25  # a notice's width in ems
_LOOKS = ((BIRCH, TABLE), (RULE, BRIGHT))  # each button's plate and letters


class CaptionPanel(Page):
    def __init__(self, rect: pygame.Rect, colours: Mapping[str, Colour]) -> None:
        self._tall = rect.height > rect.width
        super().__init__(rect, (COLUMN if self._tall else STRIP)[0])
        self._colours = colours

    def draw(
        self, screen: pygame.Surface, caption: Caption, inputs: Inputs = (), warning: str = ""
    ) -> pygame.Rect:
        self._page.fill(TABLE)
        if self._tall:
            self._column(caption, inputs)
        else:
            self._strip(caption)
        if warning:
            self._warn(warning)
        return screen.blit(self._page, self.rect)

    def _column(self, caption: Caption, inputs: Inputs) -> None:
        """Each part starts at a fixed height, so that nothing jumps as the words change."""
        self._text(caption.title, 1.3, BIRCH, size=1.5)
        self._text(caption.opponent, 3.5, FAINT, size=0.9)
        self._text(caption.score, 4.75, FAINT, size=0.9)
        self._rule(6.5)
        self._headline(caption, 7.5)
        below = self._text(caption.advice, 9.8, BRIGHT)
        self._text(caption.news, below + 0.4, PLAIN, size=0.9)
        self._rule(19.4)
        self._text(caption.pointer, 20.1, BIRCH)
        self._rule(23.2)
        if not caption.legend:
            self._text(caption.rules, 23.9, PLAIN, size=0.9)
        for row, (part, setting) in enumerate(caption.legend):
            self._pair(part, setting, 23.9 + 1.2 * row, PLAIN)
        self._rule(31.2)
        for row, (keys, action) in enumerate(inputs):
            self._pair(keys, action, 32.0 + 1.35 * row, FAINT)

    def _strip(self, caption: Caption) -> None:
        self._headline(caption, 0.1)
        self._text(f"{caption.news} {caption.advice}".strip(), 2.0, PLAIN, size=0.85)
        self._text(caption.pointer, 5.5, BIRCH, size=0.8)
        about = (caption.title, caption.opponent, caption.score)
        self._text(". ".join(filter(None, about)), 7.6, FAINT, size=0.7)

    def _warn(self, warning: str) -> None:
        """Over the last lines, which matter least."""
        top, bottom = (31.2, 37.4) if self._tall else (5.5, 8.4)
        self._page.fill(TABLE, self._box(0, top, self._wide, bottom))
        self._plate(self._box(0.5, top, self._wide - 1, bottom - top), ALARM)
        self._text(warning, top + 0.4, BRIGHT, size=0.82)

    def _headline(self, caption: Caption, top: float) -> None:
        if caption.side:
            self._plate(self._box(1, top, 1.4, 1.4), self._colours[caption.side])
        self._text(caption.headline, top, BRIGHT, size=1.35, left=3 if caption.side else 1)

    def _pair(self, name: str, value: str, top: float, colour: Colour) -> None:
        self._text(name, top, FAINT, size=0.82)
        image = lettering(value, 0.82 * self._em, colour)
        self._page.blit(image, (self.rect.width - self._em - image.width, top * self._em))


class NoticeCard(Page):
    """`notice`, set to lie in the middle of `area`, or at its foot if it needs no answer."""

    def __init__(self, notice: Notice, area: pygame.Rect) -> None:
        self.notice, buttons = notice, notice.buttons
        tall = 1.7 + 1.35 * len(wrap(notice.text, CARD - 2)) + (3 if buttons else 0)
        em = min(0.85 * area.width / CARD, area.height / tall)
        rect = pygame.Rect(0, 0, CARD * em, tall * em)
        rect.center = area.center
        if not buttons:
            rect.bottom = area.bottom
        super().__init__(rect, CARD)

        self._plate(self._page.get_rect(), BIRCH)
        self._plate(self._page.get_rect().inflate(-2, -2), TABLE)
        below = self._text(notice.text, 1, BRIGHT) + 0.8
        width = (CARD - 1) / 2
        first = (CARD + 1 - width * len(buttons)) / 2
        self._buttons = [
            self._box(first + n * width, below, width - 1, 2) for n in range(len(buttons))
        ]
        for words, box, look in zip(buttons, self._buttons, _LOOKS, strict=False):
            self._plate(box, look[0])
            self._label(words, look[1], 0.95, center=(box.centerx, box.centery + 0.1 * em))

    def draw(self, screen: pygame.Surface) -> None:
        screen.blit(self._page, self.rect)

    def button_at(self, place: tuple[int, int]) -> int | None:
        return self._hit(dict(enumerate(self._buttons)), place)
