"""`ninefold --pico`: starts the link on a Pico, which is first flashed if it must be."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from ninefold.config import Config
from ninefold_sim.linked import START, LinkedBoard

from ..errors import UserError
from ..question import agrees
from . import first_image, manifest
from .board import Board, connect
from .build import build
from .rescue import rescue
from .runtime import check_heap
from .sync import MAIN, PACKAGE
from .update import config_on, resumable, update


@contextmanager
def link(port: str | None, changes: dict[str, Any] | None = None) -> Iterator[LinkedBoard]:
    """`changes` are to `Config`. Without them the Pico keeps those that it has."""
    drive = first_image.find(None) if port is None else None
    if drive:
        first_image.require_rp2040(drive)
        _offer(
            f"The Pico at {drive.path} is in BOOTSEL mode. MicroPython and Ninefold would replace "
            "its program. If that is MicroPython too, its files are kept: on the Pico, or on this "
            "computer if they do not fit. Any other program's files are lost."
        )
        port = first_image.install_micropython(drive)
    with connect(port) as board:
        check_heap(board.runtime, board.port)
        settings = config_on(board) if changes is None else changes
        files = build(settings, board.architecture)
        lack = _lack(board, files)
        if lack and not drive:
            _offer(
                f"The Pico on {board.port} {lack}. A flash keeps saved games and your own files."
            )
        if lack or drive:
            with resumable():
                if rescue(board) and settings is None:  # it may have brought a config
                    settings = config_on(board)
                    files = build(settings, board.architecture)
                update(board, files)
        with closing(LinkedBoard(board.hand_over(START), Config(settings))) as linked:
            yield linked


def _lack(board: Board, files: dict[str, bytes]) -> str | None:
    """What keeps the Pico from being linked. Both ends must be of one version."""
    there = board.survey()
    if PACKAGE not in there or MAIN not in there or board.boot_hangs:
        return "does not run Ninefold"
    wanted = manifest.digest(manifest.render(manifest.entries(files)))
    if not there.get(manifest.NAME) or board.digests([manifest.NAME])[manifest.NAME] != wanted:
        return "has another version of Ninefold, or another config"
    return None


def _offer(reason: str) -> None:
    if not agrees(f"{reason} Flash it now?"):
        raise UserError(
            "nothing was changed. Answer y, or first run `ninefold flash`, with any --port or "
            "--config that you gave here."
        )
