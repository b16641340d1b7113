"""`ninefold flash`: from a blank Pico or an older Ninefold to a running game."""

import argparse

from ninefold_sim import micropython_image

from ..config_file import read_config
from ..errors import UserError
from ..options import user_path
from ..pico import first_image
from ..pico.board import Board, add_port_argument, connect
from ..pico.build import build
from ..pico.rescue import rescue
from ..pico.runtime import check_heap
from ..pico.update import config_on, resumable, update


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_argument(parser)
    parser.add_argument(
        "--config",
        type=user_path,
        metavar="FILE",
        help="a TOML file of pins, LED order and colours (default: keep the board's)",
    )
    parser.add_argument(
        "--image",
        type=user_path,
        metavar="FILE",
        help="a MicroPython .uf2 for a Pico in BOOTSEL mode "
        f"(default: the official {micropython_image.VERSION})",
    )
    parser.add_argument(
        "--erase",
        action="store_true",
        help="first wipe a Pico in BOOTSEL mode, for one whose program cannot be stopped",
    )
    parser.add_argument(
        "--yes", action="store_true", help="answer yes to every question, even about erasing"
    )


def run(args: argparse.Namespace) -> None:
    changes = read_config(args.config) if args.config else None
    needed_by = "--erase" if args.erase else "--image" if args.image else None
    if args.port is not None and needed_by:
        raise UserError(
            f"a Pico in BOOTSEL mode has no port. Give {needed_by} or --port, not both."
        )
    port = args.port
    if port is None and (drive := first_image.find(needed_by)):
        print(f"Found a Pico in BOOTSEL mode at {drive.path}")
        port = first_image.install_micropython(drive, args.image, args.erase, ask=not args.yes)

    with connect(port) as board, resumable():
        _introduce(board)
        check_heap(board.runtime, board.port)
        rescue(board)
        if changes is None:
            changes = config_on(board)
        update(board, build(changes, board.architecture), ask=not args.yes)
    print("The board is restarting.")


def _introduce(board: Board) -> None:
    release, tested = board.runtime.release, micropython_image.VERSION
    note = "" if release == tested else f" (Ninefold is tested on {tested})"
    print(f"Found MicroPython {release} for {board.architecture} on {board.port}{note}", flush=True)
