"""Keeps the session and the finished games on the flash. Whatever the flash does, play goes on."""

import os

from ..compat import const
from ..config import ASIDE_FILE, GAMES_FILE, SAVE_FILE
from ..drivers.clock import draw_seed
from ..session.save import decode, encode
from ..session.session import Session
from .files import log, read, replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..session.table import Table

_MOST_BYTES = const(4096)
_ENOSPC = const(28)


class Saves:
    def __init__(self, feed: "Callable[[], None]" = lambda: None) -> None:
        self._feed = feed  # the watchdog
        self.failure: "str | None" = None  # why the latest save could not be written
        self._stored: "bytes | None" = None
        self._kept: "dict[str, bytes]" = {}  # by game, the entry that the file is known to hold
        self._unusable: "str | None" = None  # why the file must be set aside before any write

    def restore(self, trusted: bool) -> Session:
        """The saved session, or a new one.

        A save that is not `trusted` stays in place until the first `store`. If the app fails
        without it too, it was not to blame.
        """
        try:
            data = read(SAVE_FILE, _MOST_BYTES)
            if data is not None and trusted:
                session = decode(data, draw_seed)
                self._stored = encode(session)  # an older version stays until something changes
                return session
            if data is not None:
                self._unusable = "the app failed three times running with it"
        except (OSError, ValueError) as error:
            self._unusable = str(error)
            try:
                self._set_aside()
            except OSError:
                pass  # `store` tries again, and logs it
        return Session(draw_seed)

    def store(self, session: Session) -> None:
        """Write the session if it has changed, and keep any game that has just ended."""
        data = encode(session)
        try:
            if data != self._stored:
                if self._unusable is not None:
                    self._set_aside()
                replace(SAVE_FILE, data)
                self._stored = data
            for table in session.tables:
                if table.result and table.counts:
                    self._keep(table)
            self.failure = None
        except OSError as error:
            self.failure = str(error)
            log("The games could not be saved: " + repr(error))

    def _keep(self, table: "Table") -> None:
        from ..session import kept

        entry = kept.entry_for(table)
        if self._kept.get(table.game.name) == entry:
            return
        entries = kept.split(read(GAMES_FILE) or b"")
        if entry not in entries:
            entries = kept.add(entries, table)
            while not self._fits(entries):
                entries = entries[(len(entries) + 3) // 4 :]
        self._kept[table.game.name] = entry

    def _fits(self, entries: "list[bytes]") -> bool:
        """Write the file of games. False if the flash is too full, but might take fewer."""
        self._feed()
        try:
            replace(GAMES_FILE, b"".join(entries))
        except OSError as error:
            if error.errno != _ENOSPC or len(entries) == 1:
                raise
            return False
        return True

    def _set_aside(self) -> None:
        names = os.listdir()
        if SAVE_FILE in names:
            number = 1
            while ASIDE_FILE.format(number) in names:
                number += 1
            name = ASIDE_FILE.format(number)
            os.rename(SAVE_FILE, name)
            log(f"The save was set aside as {name}: {self._unusable}.")
        self._unusable = None
