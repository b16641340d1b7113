"""The window's one loop: events go to the presenter, and what it gives is drawn and played."""

import time

import pygame

from ninefold.config import KEY_COUNT

from ..presenter import Presenter
from . import events
from .caps import TRAVEL_STEPS
from .layout import Layout
from .screen import Screen
from .speaker import Speaker

MOVING_FRAME_MS = 12  # while a cap travels or a tune plays
LONGEST_FRAME_MS = 100  # after a stall the board carries on, and does not race to catch up
THINK_SECONDS = 0.015  # of each frame; the rest keeps the window live
SETTLE_MS = 150  # the wood takes a while to paint, so that waits for a resize to end


class Window:
    def __init__(self, screen: Screen, presenter: Presenter) -> None:
        self.screen = screen
        self.presenter = presenter
        self.layout = Layout(screen.surface.size, presenter.board.config)
        self.speaker = Speaker()
        self.open = True
        self._travel = [0] * KEY_COUNT
        self._resized_at: int | None = None

    def run(self) -> None:
        """Play in real time until the window is closed."""
        then = time.monotonic()
        while self.open and not self.screen.interrupted:
            now = time.monotonic()
            elapsed = int((now - then) * 1000)
            then += elapsed / 1000
            self.frame(min(elapsed, LONGEST_FRAME_MS), THINK_SECONDS)
            moving = self.speaker.busy or any(self._travel)
            frame_ms = MOVING_FRAME_MS if moving else self.presenter.frame_ms
            time.sleep(max(frame_ms / 1000 - (time.monotonic() - now), 0.001))

    def frame(self, ms: int, think_for: float | None = None) -> None:
        """Take the input, let `ms` pass on the board, and show and play what has changed."""
        for event in pygame.event.get():
            self._handle(event)
        self.presenter.advance(ms, think_for)
        self.speaker.follow(self.presenter.board.tones, self.presenter.board.now)
        self._draw()

    def _handle(self, event: pygame.Event) -> None:
        if events.closes(event):
            self.open = False
        elif event.type == pygame.WINDOWEXPOSED:
            self.screen.window.flip()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._resized_at = self.presenter.board.now
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            events.feed_mouse(event, self.screen.pixel(event.pos), self.layout, self.presenter)
        else:
            events.feed(event, self.presenter)

    def _draw(self) -> None:
        board, view, surface = self.presenter.board, self.presenter.view(), self.screen.surface
        self._travel = [
            min(step + 2, TRAVEL_STEPS) if key in view.held else max(step - 1, 0)
            for key, step in enumerate(self._travel)
        ]
        if self._resized_at is None and surface.size != self.layout.size:
            self._resized_at = board.now
        if self._resized_at is not None and board.now - self._resized_at >= SETTLE_MS:
            self.layout, self._resized_at = Layout(surface.size, board.config), None

        if self._resized_at is not None:
            self.layout.draw_stretched(surface, view, self._travel)
        elif not self.layout.draw(surface, view, self._travel):
            return
        self.screen.window.flip()
