"""What the kernels of the big games share: a budget of work, pauses, and the line of best play."""

from .subset import Pausable, Struct, UInt8

LINE = 16  # bytes: a line's length, and then its cells
NO_LIMIT = 1 << 29


class Searcher(Struct):
    """Counts its work, pauses after each slice of it, and stops when it reaches a limit."""

    value: int  # of the line, for the player to move
    depth: int  # in plies, of the last pass that finished
    positions: int  # made or scored, each once
    work: int
    _checkpoint: int  # the work at which to pause or to stop, whichever comes first
    _stopped: bool  # the pass has run out of work, and its values mean nothing
    _limit: int
    _pause_at: int
    _slice: int

    moves = UInt8(81)  # of the game, as cells. The caller fills them in
    line = UInt8(LINE)  # the answer

    def _start_counting(self, work_per_slice: int) -> None:
        self.work = 0
        self._slice = self._pause_at = work_per_slice

    def _allow(self, limit: int) -> None:
        """Let the next pass go on until the work reaches `limit`."""
        self._limit = limit
        self._checkpoint = min(limit, self._pause_at)
        self._stopped = False

    def _check_in(self) -> Pausable[None]:
        """Call this at the checkpoint, and then look at `_stopped`."""
        if self.work >= self._limit:
            self._stopped = True
        else:
            yield
            self._pause_at = self.work + self._slice
            self._allow(self._limit)


def set_line(line: UInt8, cell: int, rest: UInt8) -> None:
    """Make `line` a move to `cell`, followed by as much of `rest` as fits."""
    line[0] = min(rest[0] + 1, LINE - 1)
    line[1] = cell
    for index in range(1, line[0]):
        line[index + 1] = rest[index]


def copy_line(line: UInt8, source: UInt8) -> None:
    for index in range(source[0] + 1):
        line[index] = source[index]


def random_pairs(count: int, first: int, second: int) -> list[tuple[int, int]]:
    """Numbers of 15 bits from two seeds, of which to make Zobrist keys."""
    return [(first * 171**n % 30269, second * 172**n % 30307) for n in range(1, count + 1)]
