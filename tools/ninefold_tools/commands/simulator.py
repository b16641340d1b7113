"""`ninefold`: the simulator's window, or the console where there is no display."""

import argparse
import errno
import os
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from ninefold_sim.text import BadInput, Record, read_file

from ..config_file import read_config
from ..errors import UserError
from ..options import user_path
from . import console

LOCK_FILE = "window.lock"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config",
        type=user_path,
        metavar="FILE",
        help="a TOML file of pins, LED order and colours",
    )
    parser.add_argument(
        "--saves",
        type=user_path,
        metavar="DIR",
        help="keep the window's games here, and not in your data folder",
    )
    parser.add_argument("--open", type=user_path, metavar="FILE", help="start on the game in FILE")
    parser.add_argument(
        "--pico",
        action="store_true",
        help="play on a Pico over USB, with the window as its keys and lights",
    )
    parser.add_argument("--port", help="with --pico, such as COM3 (default: the only Pico)")


def run(args: argparse.Namespace) -> None:
    if args.port is not None and not args.pico:
        raise UserError("--port chooses a Pico, so it needs --pico.")
    if args.saves and args.pico:
        raise UserError("a Pico keeps its own games. Give --saves or --pico, not both.")
    changes = read_config(args.config) if args.config else None
    try:
        record = read_file(args.open) if args.open else None
    except BadInput as error:
        raise UserError(str(error)) from error
    if sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    ):
        obstacle = _play_in_window(args, changes, record)
    else:
        obstacle = "there is no display"
    if obstacle and args.pico:
        raise UserError(f"cannot open a window ({obstacle}), and --pico needs one.")
    if obstacle and record:
        raise UserError(
            f"cannot open a window ({obstacle}). `ninefold review FILE` needs none, "
            "and the console has `load`."
        )
    if obstacle:
        print(
            f"ninefold: cannot open a window ({obstacle}), so this is the console.", file=sys.stderr
        )
        console.play()


def _play_in_window(
    args: argparse.Namespace, changes: dict[str, Any] | None, record: Record | None
) -> str | None:
    """Play until the window is closed, or return the reason why none opens."""
    from ninefold_sim.board import Board
    from ninefold_sim.presenter import Presenter, notices
    from ninefold_sim.window.loop import Window
    from ninefold_sim.window.screen import NoDisplay, Screen

    with ExitStack() as stack:
        pico = None
        if args.pico:  # before the window, since it may have questions for the terminal
            from ..pico.link import link

            pico = stack.enter_context(link(args.port, changes))
        try:
            screen = stack.enter_context(Screen())
        except NoDisplay as error:
            return str(error)
        if pico:
            presenter = Presenter(pico)
        else:
            folder, warning = _claim_folder(args.saves, stack)
            presenter = Presenter(stack.enter_context(Board(folder, changes, seed=None)), warning)
        stack.callback(presenter.close)
        if record:
            presenter.offer(record)
        Window(screen, presenter).run()
        board = presenter.board
        for name in board.status.set_aside if board.status else ():  # here a path can be copied
            print("ninefold:", notices.set_aside(name, board.place_of(name)).text, file=sys.stderr)
    return None


def _claim_folder(chosen: Path | None, stack: ExitStack) -> tuple[Path | None, str]:
    """The folder that stands for the Pico's flash, locked until `stack` closes.

    Or None, to play without keeping anything, and a warning for the caption.
    """
    folder = chosen or user_data_path("ninefold", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise OSError(errno.EACCES, "it is read-only")
        stack.enter_context(FileLock(folder / LOCK_FILE, blocking=False))
        return folder, ""
    except Timeout:
        reason = "another window is using it"
    except OSError as error:
        reason = (
            "it is a file" if isinstance(error, FileExistsError) else str(error.strerror).lower()
        )
        if chosen:
            raise UserError(
                f"cannot keep games in {folder}: {reason}. "
                "Give --saves a folder that you can write to."
            ) from error
    advice = "What you play here will be lost when the window closes. --saves picks another folder."
    print(f"ninefold: cannot keep games in {folder}: {reason}. {advice}", file=sys.stderr)
    return None, f"Cannot use the save folder: {reason}. {advice}"
