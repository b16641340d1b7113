"""Finished games as a file's entries, and back. An entry is a length and a save of one game."""

from ..compat import const
from .save import decode, game_fields
from .save_format import MAGIC, save_at_start, seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO

    from .table import Table

MOST_GAMES = const(50)
_LENGTH_BYTES = const(2)
_LONGEST_ENTRY = const(256)  # twice what a game of 81 moves takes
_NAME_AT = const(7)  # after the length, the magic and the version
_IDENTITY_BYTES = const(8)


def entry_for(table: "Table") -> bytes:
    return _with_length(seal(game_fields(table, table.rival, None)))


def table_in(entry: bytes) -> "Table":
    """The game in an entry, with its opponent and the person's side, or a ValueError."""
    return decode(entry[_LENGTH_BYTES:], lambda: 0).table


def identity(entry: bytes) -> bytes:
    """The game's name, seed and serial number, which all its endings share."""
    return entry[_NAME_AT : _NAME_AT + 2 + entry[_NAME_AT + 1] + _IDENTITY_BYTES]


def entries_in(file: "IO[bytes]") -> "Iterator[bytes | None]":
    """Each entry whose checksum holds, oldest first, and None wherever the file is damaged.

    No checksum covers a length, so an entry is found by its magic and measured by its fields.
    """
    at = 0
    while True:
        file.seek(at)
        window = file.read(_LONGEST_ENTRY)
        if not window:
            return
        start = window.find(MAGIC)
        if start < 0:
            yield None
            at += max(len(window) - len(MAGIC), 1)  # the window may end inside a magic
        elif start > _LENGTH_BYTES:
            yield None
            at += start - _LENGTH_BYTES
        else:
            save = save_at_start(window[start:])
            entry = _with_length(save)
            if not save or not window.startswith(entry):
                yield None
            if save:
                yield entry
            at += start + (len(save) or 1)


def _with_length(save: bytes) -> bytes:
    return len(save).to_bytes(_LENGTH_BYTES, "little") + save
