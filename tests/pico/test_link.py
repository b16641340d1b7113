"""`ninefold --pico` on the emulated Pico. Its boot is slow, so one serves for all of this."""

import random
import time

import pygame
import pytest

from ninefold.config import HINT, LOG_FILE
from ninefold.games import Classic
from ninefold_sim import linked
from ninefold_sim.window.loop import Window
from ninefold_tools import cli
from ninefold_tools.benchmarks.link import Linked
from ninefold_tools.pico import board
from support.on_pico import key_for, mark, save_file, saved
from support.scans import gaps

serve = pytest.importorskip("ninefold_sim.emulator", reason="needs the `emulator` extra").serve


class Player:
    """At the window, in real time. The emulated Pico is slower than that, so this waits for it."""

    def __init__(self, window, pico):
        self.window, self.pico = window, pico

    @property
    def status(self):
        return self.window.presenter.board.status

    def until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline and not self.window.presenter.board.lost, (
                self.window.presenter.view().caption
            )
            time.sleep(0.2)
            self.window.frame(100)

    def pause(self, ms):
        end = self.pico.now + ms
        self.until(lambda: self.pico.now >= end)

    def post(self, key):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            details = {"pos": self.window.layout.scene.centres[key], "button": pygame.BUTTON_LEFT}
            pygame.event.post(pygame.Event(kind, details))

    def click(self, key):
        count = self.status.event_count
        self.post(key)
        self.until(lambda: self.status.event_count > count)


def finish_a_game_and_review_it(window, pico):
    player = Player(window, pico)
    first, second, third = (key_for(Classic(), move) for move in (0, 2, 8))
    player.until(lambda: player.status)
    player.click(first)
    assert (
        mark(window.presenter.board.lights[first]),
        window.presenter.view().caption.headline,
    ) == ("X", "O to move")

    pico.hold(second)  # on the wood
    player.until(lambda: window.presenter.view().caption.headline == "X to move")
    pico.release(second)
    player.click(third)
    assert "X wins" in window.presenter.view().caption.headline
    player.until(lambda: window.speaker.busy)

    player.pause(700)
    player.post(HINT)  # skips to the score
    player.until(lambda: player.status.name == "score")
    player.pause(350)
    player.click(HINT)
    player.until(lambda: window.presenter.view().caption.headline == "How the game went")
    window.presenter.board.go_to(1)
    player.until(lambda: window.presenter.view().caption.headline == "O's move 1: a blunder")


def be_deaf_and_babble(pico):
    link = Linked(pico)
    window = link.window
    window.load(Classic())
    link.until(lambda: window.status.name == "play")
    began, printed, events = pico.now, len(pico.printed), window.status.event_count
    pico.read_port(False)
    pico.type(random.Random(1).randbytes(600).replace(b"\x03", b""))
    window.hold(40)
    window.release(40)
    link.until(lambda: mark(pico.lights[30]), 1000)
    link.run(250)
    assert len(pico.printed) - printed <= 128
    assert saved(pico).table.game.moves == [4]
    assert gaps(pico.scans, since=began, longer_than=75) == []

    pico.read_port(True)
    link.until(lambda: window.status.game.moves == [4] and window.lights == pico.lights, 300)
    assert window.status.event_count == events + 1

    pico.type(b"x" * 600 + b"\x03")
    link.until(lambda: window.trouble == linked.STOPPED, 500)
    assert b"KeyboardInterrupt" in pico.printed[-100:]


def test_a_game_and_its_review_through_mpremote_and_then_a_bad_computer(
    new_pico, built, monkeypatch
):
    pico = new_pico(built | save_file(Classic, opponent=0, moves=[4, 1]))
    monkeypatch.setattr(board, "PATIENCE", 120)
    monkeypatch.setattr(Window, "run", lambda window: finish_a_game_and_review_it(window, pico))
    for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, "dummy")
    pico.advance(100)
    with serve(pico) as port:
        assert cli.main(["--pico", "--port", port]) == 0
    assert saved(pico).table.game.moves == [4, 1, 0, 2, 8]

    pico.advance(2100)  # a socket that closes may lose the window's farewell
    printed, frames = len(pico.printed), len(pico.frames)
    pico.run_until(lambda: len(pico.frames) > frames + 1)  # it plays on alone
    assert len(pico.printed) == printed

    be_deaf_and_babble(pico)
    assert (pico.resets, LOG_FILE in pico.files()) == ([], False)
