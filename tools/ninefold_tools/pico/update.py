"""Puts the firmware on a Pico that runs MicroPython, and tells the user as it goes."""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from tqdm import tqdm

from ninefold.config import CONFIG_FILE

from ..errors import UserError
from ..question import agrees
from .board import Board
from .sync import BOOT, Install


def update(board: Board, files: Mapping[str, bytes], ask: bool = True) -> None:
    install = Install(board, files)
    install.check_room()
    if install.backups and ask:
        _ask(install.backups)
    _run(install)


@contextmanager
def resumable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print("\nInterrupted. Run the command again to finish.", end="", file=sys.stderr)
        raise


def config_on(board: Board) -> dict[str, Any] | None:
    """A board stays wired as it was, so an update must not forget how that is."""
    if board.survey().get(CONFIG_FILE) is None:
        return None
    try:
        changes = json.loads(board.read(CONFIG_FILE))
    except ValueError:
        changes = None
    if not isinstance(changes, dict):
        raise UserError(
            f"{CONFIG_FILE} on the Pico is damaged. Give your config again with --config FILE, "
            "or an empty file for the default build."
        )
    if changes:
        print(f"Keeping the board's config, which sets {', '.join(changes)}")
    return changes


def _ask(backups: Mapping[str, str]) -> None:
    print("These files on the Pico are not Ninefold's, and are in its way:")
    for path, backup in backups.items():
        why = " never ends, so no game could start. It" if path == BOOT else ", which"
        print(f"  {path}{why} would be kept as {backup}")
    if not agrees("Rename them and go on?"):
        raise UserError(
            "nothing was renamed, and Ninefold was not installed. To go on, answer y, or run "
            "`ninefold flash --yes`."
        )


def _run(install: Install) -> None:
    size = install.bytes_to_copy
    # With disable=None, tqdm draws only on a terminal.
    hidden = None if size else True
    with tqdm(desc="Copying", total=size, unit="B", unit_scale=True, disable=hidden) as bar:
        install.run(bar.update)
    for path, backup in install.backups.items():
        print(f"Kept {path} as {backup}")
    for path in install.stale:
        print(f"Removed {path}, which this version no longer has")
    if install.copy:
        count = len(install.copy)
        print(f"Copied {count} file{'s' * (count > 1)}, {size:,} bytes, and checked every hash")
    else:
        print("Every file is up to date")
