"""Keeps each finished game once, in the order in which they ended.

The file is read and written entry by entry, since the heap may have no room for it in one piece.
"""

import os

from ..compat import const
from ..config import ASIDE_GAMES_FILE, GAMES_FILE
from ..session.kept import MOST_GAMES, entries_in, entry_for, identity, table_in
from .files import log, open_or_empty, unused_name, write_draft

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import IO

    from ..session.session import Session
    from ..session.table import Table

_ENOSPC = const(28)
_PIECE_BYTES = const(256)


class KeptGames:
    """A game waits in memory from its ending until the file has it.

    While it waits and is still on its table, `session.waiting` says so, which outlasts a restart.
    """

    def __init__(self, feed: "Callable[[], None]") -> None:
        self._feed = feed  # the watchdog
        self._waiting: "list[bytes]" = []  # entries, oldest first
        self._endings: "dict[int, object]" = {}  # what was last seen on each table
        self._copied = False  # the file is damaged, and has been set aside as it is
        self.set_aside: "str | None" = None  # the name of the latest such copy

    def resume(self, session: "Session") -> None:
        """Take up a saved session, whose finished games are in the file unless it says not."""
        tables = session.tables
        self._endings = {index: _ending(table) for index, table in enumerate(tables)}
        if session.waiting is None:  # an earlier release did not say
            in_order = [table for table in tables if table is not session.table] + [session.table]
            waiting = [table for table in in_order if _ending(table) and self._was_missed(table)]
        else:
            waiting = [tables[index] for index in session.waiting]
        self._waiting = [entry_for(table) for table in waiting]
        self._mark(session)

    def notice_endings(self, session: "Session") -> None:
        """Let any game that has ended since the last call wait, in place of its other endings."""
        for index, table in enumerate(session.tables):
            ending = _ending(table)
            if ending and ending != self._endings.get(index):
                entry = entry_for(table)
                others = [each for each in self._waiting if identity(each) != identity(entry)]
                self._waiting = (others + [entry])[-MOST_GAMES:]
            self._endings[index] = ending
        self._mark(session)

    def write(self, session: "Session") -> bool:
        """Add the waiting games to the file, or return False. After an OSError they still wait."""
        if not self._waiting:
            return False
        replaced = [identity(entry) for entry in self._waiting]
        staying, damaged = 0, False
        with open_or_empty(GAMES_FILE) as file:
            for entry in self._entries_in(file):
                if entry is None:
                    damaged = True
                elif identity(entry) not in replaced:
                    staying += 1
        if damaged and not self._copied:
            self._set_aside()
        dropped = max(staying + len(self._waiting) - MOST_GAMES, 0)
        while True:
            try:
                self._rewrite(replaced, dropped)
                break
            except OSError as error:
                if error.errno != _ENOSPC or dropped == staying:
                    raise
                dropped += (staying - dropped + 3) // 4
        self._waiting, self._copied = [], False
        self._mark(session)
        return True

    def _mark(self, session: "Session") -> None:
        session.waiting = [
            index
            for entry in self._waiting
            for index, table in enumerate(session.tables)
            if table.result and identity(entry_for(table)) == identity(entry)
        ]

    def _was_missed(self, table: "Table") -> bool:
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

    def _rewrite(self, replaced: "list[bytes]", dropped: int) -> None:
        def entries(file: "IO[bytes]") -> "Iterator[bytes]":
            count = 0
            for entry in self._entries_in(file):
                if entry and identity(entry) not in replaced:
                    count += 1
                    if count > dropped:
                        yield entry
            yield from self._waiting

        with open_or_empty(GAMES_FILE) as file:
            draft = write_draft(GAMES_FILE, entries(file))
        self._feed()
        os.rename(draft, GAMES_FILE)

    def _set_aside(self) -> None:
        """As a copy, so that a power cut never leaves the board without its games."""

        def pieces(file: "IO[bytes]") -> "Iterator[bytes]":
            while piece := file.read(_PIECE_BYTES):
                self._feed()
                yield piece

        with open_or_empty(GAMES_FILE) as file:
            draft = write_draft(GAMES_FILE, pieces(file))
        name = unused_name(ASIDE_GAMES_FILE)
        self._feed()
        os.rename(draft, name)
        self._copied, self.set_aside = True, name
        self._feed()
        log(f"The file of finished games is damaged, and was set aside as {name}.")

    def _entries_in(self, file: "IO[bytes]") -> "Iterator[bytes | None]":
        self._feed()
        for entry in entries_in(file):
            self._feed()
            yield entry


def _ending(table: "Table") -> "tuple[int, bytes] | None":
    """What tells one ending on a table from the next, if there is a game to keep."""
    return (table.serial, bytes(table.game.moves)) if table.result and table.counts else None
