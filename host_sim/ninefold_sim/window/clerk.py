"""Takes the input that is for the window and not for the board's keys, and answers with notices."""

from pathlib import Path

import pygame

from ..interface import ReportingBoard
from . import exchange
from .keyboard import with_control
from .notice import Notice
from .seeker import Seeker
from .view import View

DEAF_MS = 400  # after an answer, so that a double click does not fall through to the keys
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


class Clerk:
    def __init__(self, board: ReportingBoard, seeker: Seeker) -> None:
        self._seeker = seeker
        self._board = board
        self._notice: Notice | None = None
        self._told_at = 0
        self._deaf_until = 0
        self._answering: int | None = None  # the key that gave an answer, while it is down

    @property
    def notice(self) -> Notice | None:
        lasts_ms = self._notice and self._notice.lasts_ms
        return None if lasts_ms and self._board.now - self._told_at > lasts_ms else self._notice

    def tell(self, notice: Notice | None) -> None:
        self._notice, self._told_at = notice, self._board.now

    def take(self, event: pygame.Event, view: View) -> bool:
        """Whether `event` was the clerk's. While a notice awaits its answer, every press is."""
        if event.type in _PRESSES:
            self._seeker.wanted = None
        elif event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self._answering = None

        if event.type == pygame.DROPFILE:
            self.tell(exchange.drop(self._board, Path(event.file)))
        elif with_control(event) == pygame.K_c:
            self.tell(exchange.copy(self._board))
        elif with_control(event) == pygame.K_v:
            self.tell(exchange.paste(self._board))
        elif event.type not in _PRESSES:
            return False
        elif self.notice and self.notice.buttons:
            self._hear(event, view)
        elif event.type == pygame.KEYDOWN:
            return bool(event.key == self._answering)
        elif event.button == pygame.BUTTON_LEFT and view.move_list.rect.collidepoint(event.pos):
            self._seek(view.move_list.move_at(event.pos))
        else:
            return self._board.now < self._deaf_until
        return True

    def _seek(self, move: int | None) -> None:
        self._seeker.wanted, status = move, self._board.status
        if move is not None and status and status.name == "play" and not status.tile:
            too_soon = "When the game is over, a click on a move reviews it."
            self.tell(Notice(too_soon, lasts_ms=exchange.NEWS_MS))

    def _hear(self, event: pygame.Event, view: View) -> None:
        if view.card and (answer := view.card.answer(event)) is not None:
            agreed = view.card.notice.agreed
            self.tell(agreed() if answer and agreed else None)
            if event.type == pygame.KEYDOWN:
                self._answering = event.key
            else:
                self._deaf_until = self._board.now + DEAF_MS
