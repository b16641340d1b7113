import io
import sys

import pytest

from ninefold_tools.cli import main


@pytest.fixture(autouse=True)
def _nothing_real(monkeypatch, tmp_path):
    """No test opens a real window or sound device, or comes near the user's saves."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(
        "ninefold_tools.commands.simulator.user_data_path", lambda *_, **__: tmp_path / "data"
    )


@pytest.fixture
def screen(_nothing_real):
    from ninefold_sim.window.screen import Screen

    with Screen() as screen:
        yield screen


@pytest.fixture
def desk(board, screen):
    """A person at the simulator's window."""
    from support.desk import Desk

    return Desk(board, screen)


@pytest.fixture
def console(monkeypatch, capsys):
    """Runs `ninefold console` with `options` on lines of input, and returns what it printed."""

    def run(options, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(["console", "--seed", "1", *options.split()]) == 0
        printed = capsys.readouterr()
        assert printed.err == "" or "Reviewing" in printed.err  # its progress bar
        return printed.out

    return run
