"""How long littlefs takes over each change, fitted to the emulated Pico.

A folder is a log in one sector. Each change appends whole pages to it, and when they do not fit,
what is still live is copied to a freshly erased sector. Small files lie in the log itself. A larger
one has sectors of its own, and every write to it erases a new one.
"""

import math
from collections import deque
from collections.abc import Callable

from ..flash_times import ERASE_MS, PROGRAM_MS, Span
from .timeline import Timeline

SECTOR_BYTES = 4096
PAGE_BYTES = 256
INLINE_BYTES = 512  # the largest file that lies in the log

LOG_PAGES = SECTOR_BYTES // PAGE_BYTES
TAG_BYTES = 40  # what a change adds to the data that it carries
LIVE_PAGES = 3  # what an erase keeps, besides the file that is being changed

# The processor's share, in ms.
PAGE_MS = PROGRAM_MS + 0.35
FIND_MS, FIND_MS_A_PAGE = 0.6, 0.06
RENAME_MS_A_PAGE = 0.4
COMPACT_MS = 17.0


def sectors(size: int) -> int:
    """How many a file has to itself."""
    return math.ceil(size / SECTOR_BYTES) if size > INLINE_BYTES else 0


class Littlefs:
    """Spends the time. `stall` lets that many µs pass, and raises if the chip stops meanwhile."""

    def __init__(self, timeline: Timeline, stall: Callable[[int, bool], None]) -> None:
        self.erase_ms = ERASE_MS
        self.erases: deque[Span] = deque(maxlen=10_000)
        self._timeline = timeline
        self._stall = stall
        self._pages = LIVE_PAGES  # of the log that are in use

    def find(self) -> None:
        self._spend(FIND_MS + FIND_MS_A_PAGE * self._pages)

    def write(self, size: int, kept: int) -> None:
        """A file becomes `size` bytes long, of which the first `kept` were there before."""
        if sectors(size):
            untouched = kept // SECTOR_BYTES
            for _ in range(sectors(size) - untouched):
                self._erase()
            self._spend(PAGE_MS * math.ceil((size - untouched * SECTOR_BYTES) / PAGE_BYTES))
        self.commit(size)

    def rename(self, size: int) -> None:
        self.find()
        self._spend(RENAME_MS_A_PAGE * self._pages)
        self.commit(size)

    def commit(self, size: int = 0) -> None:
        """Log a change to a file of `size` bytes."""
        pages = math.ceil((TAG_BYTES + (0 if sectors(size) else size)) / PAGE_BYTES)
        if self._pages + pages > LOG_PAGES:
            self._erase()
            self._spend(COMPACT_MS + PAGE_MS * LIVE_PAGES)
            self._pages = LIVE_PAGES
        self._spend(PAGE_MS * pages)
        self._pages += pages

    def _erase(self) -> None:
        self._spend(0)  # timers that are due run first, and without power no erase begins
        start = self._timeline.us / 1000
        self.erases.append(Span(start, start + self.erase_ms))
        self._spend(self.erase_ms, erasing=True)

    def _spend(self, ms: float, erasing: bool = False) -> None:
        self._stall(round(1000 * ms), erasing)
