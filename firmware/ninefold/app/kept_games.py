"""Keeps each finished game once, in the order in which they ended."""

from ..session.kept import MOST_GAMES, entry_for, identity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..session.session import Session
    from ..session.table import Table
    from .games_file import GamesFile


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
            waiting = [table for table in in_order if _ending(table) and self._file().lacks(table)]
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
        file = self._file()
        staying, damaged = file.survey(self._waiting)
        if damaged and not self._copied:
            self.set_aside, self._copied = file.set_aside(), True
        file.add(self._waiting, staying)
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

    def _file(self) -> "GamesFile":
        from .games_file import GamesFile  # seldom needed, so it is dropped with the screen

        return GamesFile(self._feed)


def _ending(table: "Table") -> "tuple[int, bytes] | None":
    """What tells one ending on a table from the next, if there is a game to keep."""
    return (table.serial, bytes(table.game.moves)) if table.result and table.counts else None
