"""Drives the simulator's window with SDL events, on the board's virtual clock."""

import pygame

from ninefold.config import MENU, UNDO
from ninefold_sim.presenter import Presenter
from ninefold_sim.window.loop import Window

from .simulated import choose


class Desk:
    def __init__(self, board, screen):
        self.board = board
        self.screen = screen
        self.window = Window(screen, Presenter(board))
        self.wait(200)

    @property
    def game(self):
        return self.board.status.game

    @property
    def view(self):
        return self.window.presenter.view()

    @property
    def caption(self):
        return self.view.caption

    def wait(self, ms=160):
        for _ in range(ms // 16):
            self.window.frame(16)

    def settle(self):
        self.board.settle()
        self.wait(32)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def point(self, key):
        self.post(pygame.MOUSEMOTION, pos=self.window.layout.scene.centres[key])
        self.wait(16)

    def button(self, kind, key, button=pygame.BUTTON_LEFT):
        self.post(kind, pos=self.window.layout.scene.centres[key], button=button)

    def click(self, *keys):
        """Each click is over within one frame, as a tap on a touchpad is."""
        for key in keys:
            self.button(pygame.MOUSEBUTTONDOWN, key)
            self.button(pygame.MOUSEBUTTONUP, key)
            self.finish()

    def click_on(self, panel, box):
        """`box` is in the panel's own pixels."""
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=box.move(panel.rect.topleft).center, button=pygame.BUTTON_LEFT)
        self.finish()

    def do(self, action):
        bar = self.window.layout.buttons
        self.click_on(bar, bar.boxes[action])

    def load(self, rules, moves):
        game = rules()
        for move in moves:
            game.play(move)
        self.board.load(game)
        self.wait()

    def stroke(self, kind, name, mod=0):
        self.post(kind, key=getattr(pygame, f"K_{name}"), scancode=0, mod=mod)

    def type(self, names):
        """All the keystrokes arrive at once. `names` are pygame's, parted by spaces."""
        for name in names.split():
            self.stroke(pygame.KEYDOWN, name)
            self.stroke(pygame.KEYUP, name)
        self.finish()

    def finish(self):
        self.wait(16)
        while self.window.presenter.busy:
            self.wait(16)
        self.wait(32)

    def choose(self, game, opponent):
        choose(self.board, game, opponent)
        self.wait(32)

    def colour(self, key):
        """Of the cap's top, beside any letter on it."""
        centres = self.window.layout.scene.centres
        x, y = centres[key]
        return self.screen.surface.get_at((x + (centres[UNDO][0] - centres[MENU][0]) // 5, y))[:3]
