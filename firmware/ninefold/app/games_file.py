"""The file of finished games, read and written entry by entry: the heap may not hold it whole."""

import os

from ..compat import const
from ..config import ASIDE_GAMES_FILE, GAMES_FILE
from ..session.kept import MOST_GAMES, entries_in, entry_for, identity, table_in
from .files import log, open_or_empty, unused_name, write_draft

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import IO

    from ..session.table import Table

_ENOSPC = const(28)
_PIECE_BYTES = const(256)


class GamesFile:
    def __init__(self, feed: "Callable[[], None]") -> None:
        self._feed = feed  # the watchdog

    def survey(self, new: "list[bytes]") -> "tuple[int, bool]":
        """How many entries `new` does not replace, and whether the file is damaged."""
        replaced = [identity(entry) for entry in new]
        staying, damaged = 0, False
        with open_or_empty(GAMES_FILE) as file:
            for entry in self._entries_in(file):
                if entry is None:
                    damaged = True
                elif identity(entry) not in replaced:
                    staying += 1
        return staying, damaged

    def add(self, new: "list[bytes]", staying: int) -> None:
        """Of the entries that the survey counted, the oldest make way if they must."""
        dropped = max(staying + len(new) - MOST_GAMES, 0)
        while True:
            try:
                return self._rewrite(new, dropped)
            except OSError as error:
                if error.errno != _ENOSPC or dropped == staying:
                    raise
                dropped += (staying - dropped + 3) // 4

    def lacks(self, table: "Table") -> bool:
        """Whether the file lacks this ending, and cannot have dropped it as too old."""
        wanted, count = identity(entry_for(table)), 0
        try:
            with open_or_empty(GAMES_FILE) as file:
                for entry in self._entries_in(file):
                    if entry and identity(entry) == wanted:
                        return table_in(entry).game.moves != table.game.moves
                    count += bool(entry)
        except (OSError, ValueError):
            return True
        return count < MOST_GAMES

    def set_aside(self) -> str:
        """Returns the name of a copy: a power cut must never leave the board without its games."""

        def pieces(file: "IO[bytes]") -> "Iterator[bytes]":
            while piece := file.read(_PIECE_BYTES):
                self._feed()
                yield piece

        with open_or_empty(GAMES_FILE) as file:
            draft = write_draft(GAMES_FILE, pieces(file))
        name = unused_name(ASIDE_GAMES_FILE)
        self._feed()
        os.rename(draft, name)
        self._feed()
        log(f"The file of finished games is damaged, and was set aside as {name}.")
        return name

    def _rewrite(self, new: "list[bytes]", dropped: int) -> None:
        replaced = [identity(entry) for entry in new]

        def entries(file: "IO[bytes]") -> "Iterator[bytes]":
            count = 0
            for entry in self._entries_in(file):
                if entry and identity(entry) not in replaced:
                    count += 1
                    if count > dropped:
                        yield entry
            yield from new

        with open_or_empty(GAMES_FILE) as file:
            draft = write_draft(GAMES_FILE, entries(file))
        self._feed()
        os.rename(draft, GAMES_FILE)

    def _entries_in(self, file: "IO[bytes]") -> "Iterator[bytes | None]":
        self._feed()
        for entry in entries_in(file):
            self._feed()
            yield entry
