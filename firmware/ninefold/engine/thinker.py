"""Runs one job at a time in the background, a few milliseconds at a stretch."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .block import Block


class Thinker:
    """A job is a generator, which yields after every 4 ms or so of work."""

    def __init__(self, block: "Block", now: "Callable[[], int]") -> None:
        self.block = block
        self._now = now
        self.job: "Iterator[object] | None" = None

    def start(self, job: "Iterator[object]") -> None:
        """Replace the job, which begins after the lights."""
        self.job = job

    def cancel(self) -> None:
        self.job = None

    def think(self, until: int) -> None:
        """Take at least one step, and go on until the time `until` or the end of the job."""
        job = self.job
        try:
            while job and self.job is job:
                next(job)
                if self._now() >= until:
                    return
        except StopIteration:
            if self.job is job:  # it may have started its successor
                self.cancel()
