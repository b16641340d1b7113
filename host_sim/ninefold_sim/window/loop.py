"""The window itself: one loop that passes time, contacts, light and sound."""

import re
import time

import pygame

from ninefold.config import KEY_COUNT

from ..interface import ReportingBoard
from ..presenter.captions import Caption, caption_for
from ..presenter.move_list import scoresheet_for
from ..text import Record
from . import display, exchange
from .caps import TRAVEL_STEPS
from .clerk import Clerk
from .controls import Controls
from .display import NoDisplay, close_screen, open_screen
from .keyboard import with_control
from .name_tags import menu_names
from .scene import Scene
from .seeker import Seeker
from .speaker import Speaker
from .view import View

__all__ = ["NoDisplay", "Window", "close_screen", "open_screen"]

LONGEST_FRAME_MS = 100  # after a stall the board carries on, and does not race to catch up
THINK_SECONDS = 0.015  # of each frame; the rest keeps the window live
SETTLE_MS = 150  # the wood takes a while to paint, so that waits for a resize to end


class Window:
    """Shows `board` on the screen that `open_screen` made. A `warning` stays in sight."""

    def __init__(self, board: ReportingBoard, warning: str = "") -> None:
        self.board = board
        self._warning = warning
        self.controls = Controls(board)
        self._seeker = Seeker(board, self.controls)
        self.clerk = Clerk(board, self._seeker)
        self.speaker = Speaker()
        self.caption = caption_for(board.status, None)
        self.scoresheet = scoresheet_for(board.status)
        self.open = True
        self._offered: Record | None = None
        self._travel = [0] * KEY_COUNT
        self._resized_at: int | None = None
        self.view = View(board.config)

    @property
    def scene(self) -> Scene:
        return self.view.scene

    @property
    def warning(self) -> str:
        """Why the games are not being kept or shown, or nothing."""
        status = self.board.status
        if status and self.board.trouble:
            return self.board.trouble
        if status and status.save_failed:
            cause = re.sub(r"^\[Errno \d+\] |: '.*", "", status.save_failed)  # less the file's path
            return f"Your games are not being saved: {cause.lower()}."
        return self._warning

    def offer(self, record: Record) -> None:
        """Put a game on the board, but ask first if that would replace one under way."""
        self._offered = None if self.board.status else record  # a Pico may still be starting
        if self.board.status:
            self.clerk.tell(exchange.offer(self.board, record))

    def run(self) -> None:
        """Play in real time until the window is closed."""
        then = time.monotonic()
        while self.open:
            now = time.monotonic()
            elapsed = int((now - then) * 1000)
            then += elapsed / 1000
            self.frame(min(elapsed, LONGEST_FRAME_MS), THINK_SECONDS)
            rest = round(self._frame_ms() - (time.monotonic() - now) * 1000)
            time.sleep(max(rest, 1) / 1000)

    def frame(self, ms: int, think_for: float | None = None) -> None:
        """Let `ms` pass on the board, take the input, and show and play what has changed."""
        board, controls = self.board, self.controls
        board.advance(ms, think_for=think_for)
        if self._offered:
            self.offer(self._offered)
        for event in pygame.event.get():
            self._handle(event)
        self._seeker.act()
        controls.act(self.scene.key_at)
        self.speaker.follow(board.tones, board.now)

        held = board.held
        self._travel = [
            min(step + 2, TRAVEL_STEPS) if key in held else max(step - 1, 0)
            for key, step in enumerate(self._travel)
        ]
        status = board.status
        self.caption = caption_for(status, controls.pointer, controls.square)
        if status is None and board.trouble:
            self.caption = Caption("Not connected", advice=board.trouble)
        self.scoresheet = scoresheet_for(status)
        self._draw(menu_names(status))

    def _frame_ms(self) -> int:
        status = self.board.status
        if self.controls.busy or self.speaker.busy or any(self._travel):
            return 12
        if status and status.thinking:
            return 16
        return 60 if status and status.asleep else 30

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT or with_control(event) in (pygame.K_q, pygame.K_w):
            self.open = False
        elif event.type == pygame.WINDOWEXPOSED:
            pygame.display.flip()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._resized_at = self.board.now
        elif not self.clerk.take(event, self.view):
            self.controls.events.append(event)

    def _draw(self, names: list[str]) -> None:
        board = self.board
        if self._resized_at is None and display.screen().size != self.view.size:
            self._resized_at = board.now
        if self._resized_at is not None and board.now - self._resized_at >= SETTLE_MS:
            self.view, self._resized_at = View(board.config), None

        view, image = self.view, self.view.image
        painted = view.scene.draw(image, board.lights, self._travel, self.controls.pointer, names)
        painted += view.panel.draw(image, self.caption, self.warning)
        painted += view.move_list.draw(image, self.scoresheet)
        if self._resized_at is None:
            view.show(painted, self.clerk.notice)
        else:
            view.show_stretched()
