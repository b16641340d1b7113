import io
import signal
import sys

import pygame
import pytest
from filelock import FileLock

from ninefold.config import ASIDE_FILE, SAVE_FILE
from ninefold_sim.board import Board
from ninefold_sim.virtual.littlefs_times import Littlefs
from ninefold_sim.window.loop import Window
from ninefold_tools.cli import main
from ninefold_tools.commands.simulator import LOCK_FILE


@pytest.fixture
def play(monkeypatch):
    """Runs `ninefold` in real time, types `names` and closes it.

    Returns the moves, the lights and the warning.
    """

    def run(arguments=(), names=(), closing=None):
        frame, seen = Window.frame, []

        def typing_frame(window, *details):
            frame(window, *details)
            if window.presenter.board.now < 200 or window.presenter.busy:
                return
            if not seen:
                for name in names:
                    for kind in (pygame.KEYDOWN, pygame.KEYUP):
                        pygame.event.post(pygame.Event(kind, key=ord(name), scancode=0, mod=0))
            else:
                pygame.event.post(closing or pygame.Event(pygame.QUIT))
            seen.append(
                (
                    list(window.presenter.board.status.game.moves),
                    window.presenter.board.lights,
                    window.presenter.view().warning,
                )
            )

        with monkeypatch.context() as patch:
            patch.setattr(Window, "frame", typing_frame)
            assert main([str(argument) for argument in arguments]) == 0
        return seen[-1]

    return run


@pytest.fixture
def typed(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("classic\n0\n5\n"))


def test_a_move_made_just_before_closing_is_there_next_time(play, tmp_path):
    assert play(names="m44m53")[0] == [32]
    assert (tmp_path / "data" / SAVE_FILE).is_file()
    assert play()[0] == [32]


def test_the_terminal_is_told_where_a_save_has_been_set_aside(play, tmp_path, capsys):
    (tmp_path / SAVE_FILE).write_bytes(b"damaged")
    play(["--saves", tmp_path])
    assert f"set aside as {tmp_path / ASIDE_FILE.format(1)}\n" in capsys.readouterr().err


def test_ctrl_c_at_the_terminal_in_the_midst_of_a_save_loses_no_move(monkeypatch, tmp_path):
    (tmp_path / "game.txt").write_text("55 51", encoding="utf-8")

    def interrupt(_):
        monkeypatch.setattr(Littlefs, "find", find)
        signal.raise_signal(signal.SIGINT)

    find = Littlefs.find
    monkeypatch.setattr(Littlefs, "find", interrupt)
    assert main(["--open", str(tmp_path / "game.txt")]) == 130
    with Board(tmp_path / "data") as board:
        assert board.status.game.moves == [40, 30]


def test_a_second_window_says_so_and_leaves_the_first_ones_games_alone(play, tmp_path, capsys):
    moves, _, warning = play(names="55")
    assert (moves[0], warning) == (40, "")
    saved = (tmp_path / "data" / SAVE_FILE).read_bytes()
    with FileLock(tmp_path / "data" / LOCK_FILE, blocking=False):
        moves, _, warning = play(names="11")
    assert moves[0] == 0
    assert "another window" in warning
    assert "another window" in capsys.readouterr().err
    assert (tmp_path / "data" / SAVE_FILE).read_bytes() == saved


def test_open_starts_on_a_game_and_asks_before_it_replaces_one_under_way(play, tmp_path):
    first, second = tmp_path / "first.txt", tmp_path / "second.txt"
    first.write_text("55 51 15 59", encoding="utf-8")
    second.write_text("11 12", encoding="utf-8")
    assert play(["--open", first])[0] == [40, 30, 10, 50]
    assert play(["--open", second], "\x1b")[0] == [40, 30, 10, 50]
    assert play(["--open", second], "\r")[0] == [0, 1]


def test_a_bad_game_file_is_named_before_a_window_opens(tmp_path, capsys):
    (tmp_path / "game.txt").write_text("55 11", encoding="utf-8")
    assert main(["--open", str(tmp_path / "game.txt")]) == 1
    assert 'Move 2, "11"' in capsys.readouterr().err
    assert not (tmp_path / "data").exists()


def test_saves_can_go_elsewhere(play, tmp_path):
    play(["--saves", tmp_path / "new" / "folder"], "55")
    assert (tmp_path / "new" / "folder" / SAVE_FILE).is_file()
    assert not (tmp_path / "data").exists()


def test_control_q_closes_the_window(play):
    play(closing=pygame.Event(pygame.KEYDOWN, key=pygame.K_q, mod=pygame.KMOD_LCTRL))
    assert not pygame.display.get_init()


def test_a_chosen_folder_that_cannot_hold_saves_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["--saves", str(tmp_path / "file")]) == 1
    assert f"{tmp_path / 'file'}: it is a file" in capsys.readouterr().err


def test_without_a_data_folder_it_warns_and_plays(play, tmp_path, capsys):
    (tmp_path / "data").touch()
    assert play(names="55")[0][0] == 40
    assert "lost when the window closes" in capsys.readouterr().err


def test_a_config_file_changes_the_lights_and_does_not_outlast_the_run(play, tmp_path):
    config = tmp_path / "board.toml"
    config.write_text('x_colour = "#00ff00"', encoding="utf-8")
    red, green, _ = play(["--config", config])[1][0]
    assert red == 0 < green
    red, green, _ = play()[1][0]
    assert red > green


def test_a_bad_config_file_is_named_before_a_window_opens(tmp_path, capsys):
    config = tmp_path / "board.toml"
    config.write_text("glitter = 1", encoding="utf-8")
    assert main(["--config", str(config)]) == 1
    assert "glitter" in capsys.readouterr().err


@pytest.mark.usefixtures("typed")
def test_with_no_display_it_is_the_console(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 0
    printed = capsys.readouterr()
    assert "there is no display" in printed.err
    assert "X played cell 5." in printed.out
    assert not (tmp_path / "data").exists()


@pytest.mark.usefixtures("typed")
def test_sdls_silent_fallback_to_an_unseen_window_counts_as_no_display(monkeypatch, capsys):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setenv("DISPLAY", "gone")
    monkeypatch.setattr(pygame.display, "init", lambda: None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    assert main([]) == 0
    printed = capsys.readouterr()
    assert "no display answers" in printed.err
    assert "X played cell 5." in printed.out


@pytest.mark.usefixtures("typed")
def test_a_video_driver_that_does_not_work_is_named(monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "nonesuch")
    assert main([]) == 0
    assert "nonesuch" in capsys.readouterr().err
