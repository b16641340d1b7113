"""Keeps the session and the finished games on the flash. Whatever the flash does, play goes on."""

import os

from ..compat import const
from ..config import ASIDE_FILE, SAVE_FILE
from ..drivers.clock import draw_seed
from ..session.save import decode, encode
from ..session.session import Session
from .files import log, read, replace, unused_name
from .kept_games import KeptGames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_MOST_BYTES = const(4096)


class Saves:
    def __init__(self, feed: "Callable[[], None]" = lambda: None) -> None:
        self._feed = feed  # the watchdog
        self.failure: "str | None" = None  # why the latest save could not be written
        self._stored: "bytes | None" = None
        self._unusable: "str | None" = None  # why the file must be set aside before any write
        self._aside: "str | None" = None  # the name that it was given
        self._kept = KeptGames(feed)

    @property
    def set_aside(self) -> "list[str]":
        """Where the save and the finished games now are, if this run has set them aside."""
        return [name for name in (self._aside, self._kept.set_aside) if name]

    def restore(self, trusted: bool) -> Session:
        """The saved session, or a new one.

        A save that is not `trusted` stays in place until the first `store`. If the app fails
        without it too, it was not to blame.
        """
        try:
            data = read(SAVE_FILE, _MOST_BYTES)
            if data is not None and trusted:
                session = decode(data, draw_seed)
                self._kept.resume(session)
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
        self._kept.notice_endings(session)
        try:
            self._write(session)  # first, so that after a power cut it names the games that wait
            if self._kept.write(session):
                self._write(session)
            self.failure = None
        except OSError as error:
            self.failure = str(error)
            log("The games could not be saved: " + repr(error))

    def _write(self, session: Session) -> None:
        data = encode(session)
        if data != self._stored:
            if self._unusable is not None:
                self._set_aside()
            self._feed()
            replace(SAVE_FILE, data)
            self._stored = data

    def _set_aside(self) -> None:
        if SAVE_FILE in os.listdir():
            name = unused_name(ASIDE_FILE)
            os.rename(SAVE_FILE, name)
            self._aside = name
            log(f"The save was set aside as {name}: {self._unusable}.")
        self._unusable = None
