"""The finished games that a board or the simulator has kept, as records."""

import io
import sys
from pathlib import Path

from platformdirs import user_data_path

from ninefold.config import GAMES_FILE
from ninefold.session import kept
from ninefold_sim.text import Record

from .errors import UserError


def of_simulator(saves: Path | None) -> list[Record]:
    folder = saves or user_data_path("ninefold", appauthor=False)
    if saves and not folder.is_dir():
        raise UserError(f"there is no folder {folder}. Give --saves the simulator's folder.")
    path = folder / GAMES_FILE
    return from_bytes(path.read_bytes() if path.exists() else b"")


def from_bytes(data: bytes) -> list[Record]:
    """Oldest first. What cannot be read gets a warning, and the rest is still returned."""
    found, records = list(kept.entries_in(io.BytesIO(data))), []
    for number, entry in enumerate(filter(None, found), 1):
        try:
            records.append(Record.of(kept.table_in(entry)))
        except ValueError as error:
            _warn(f"kept game {number} is left out: {error}.")
    if None in found:
        _warn(f"{GAMES_FILE} is damaged, so games may be missing. Every whole one has been read.")
    return records


def _warn(text: str) -> None:
    print(f"ninefold: warning: {text}", file=sys.stderr)
