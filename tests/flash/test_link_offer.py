"""`ninefold --pico` links only to its own version of the firmware, and offers to flash it."""

import io
from contextlib import nullcontext

import pytest

from ninefold.config import CONFIG_FILE, SAVE_FILE
from ninefold_sim.linked import START
from ninefold_tools.errors import UserError
from ninefold_tools.pico import link, manifest
from support.memory_board import MemoryBoard

FILES = {"main.py": b"main", "ninefold/app.mpy": b"new"}


def listed(files):
    return {**files, manifest.NAME: manifest.render(manifest.entries(files))}


@pytest.fixture
def start(monkeypatch):
    """Links to a board, with the user typing `answer`, and returns the config of the window."""

    def start(board, answer="", changes=None):
        def build(changes, _):
            return FILES | (
                {CONFIG_FILE: b'{"led_pin": %d}' % changes["led_pin"]} if changes else {}
            )

        board.started = []
        board.hand_over = lambda command: board.started.append(command) or io.BytesIO()
        monkeypatch.setattr(link, "connect", lambda port: nullcontext(board))
        monkeypatch.setattr(link, "build", build)
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        with link.link("COM7", changes) as linked:
            return linked.config

    return start


def test_a_pico_that_is_up_to_date_is_linked_unasked_with_its_own_config(start):
    board = MemoryBoard(listed(FILES | {CONFIG_FILE: b'{"led_pin": 22}'}))
    assert start(board).led_pin == 22
    assert (board.changes, board.started) == (0, [START])


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({}, "does not run Ninefold"),
        (listed(FILES | {"ninefold/app.mpy": b"old"}), "has another version"),
        ({path: data for path, data in listed(FILES).items() if path != "main.py"}, "does not run"),
    ],
    ids=["none", "older", "interrupted"],
)
def test_any_other_is_flashed_only_if_the_user_agrees(start, capsys, files, reason):
    board = MemoryBoard(files | {SAVE_FILE: b"games"})
    with pytest.raises(UserError, match="nothing was changed"):
        start(board, "n\n")
    assert reason in capsys.readouterr().out
    assert (board.changes, board.started) == (0, [])
    start(board, "y\n")
    assert (board.files, board.started) == (listed(FILES) | {SAVE_FILE: b"games"}, [START])


def test_a_rescued_config_is_the_one_that_is_used(start, monkeypatch):
    def rescue(board):
        assert board.changes == 0
        board.files[CONFIG_FILE] = b'{"led_pin": 22}'
        return True

    monkeypatch.setattr(link, "rescue", rescue)
    assert start(MemoryBoard(), "y\n").led_pin == 22


def test_a_new_config_is_flashed_too(start):
    board = MemoryBoard(listed(FILES))
    assert start(board, "y\n", {"led_pin": 21}).led_pin == 21
    assert CONFIG_FILE in board.files


def test_options_that_do_not_go_with_a_pico_are_refused(refusal, monkeypatch, tmp_path):
    assert "needs --pico" in refusal("--port", "COM7")
    assert "not both" in refusal("--pico", "--saves", tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    assert "no Pico was found" in refusal("--pico")
