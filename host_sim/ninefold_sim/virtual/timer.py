"""MicroPython's soft timer, whose callback runs between the firmware's own steps."""

from collections.abc import Callable

from .circuit import WiringFault
from .timeline import Timeline


class Timer:
    """A periodic `machine.Timer`. The simulated chip has just the one."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._callback: Callable[[Timer], object] | None = None
        self._period_us = self._due_us = 0
        self._calling = False

    def init(self, *, period: int, callback: Callable[["Timer"], object]) -> None:
        if self._callback:
            raise WiringFault("only one timer is simulated, and it is running")
        self._callback, self._period_us = callback, 1000 * period
        self._due_us = self._timeline.us + self._period_us

    def deinit(self) -> None:
        self._callback = None

    def spend(self, us: int) -> None:
        """Let time pass, and make each call that is due or falls due, but none inside another."""
        timeline = self._timeline
        while self._callback and not self._calling:
            wait = max(0, self._due_us - timeline.us)
            if wait > us:
                break
            timeline.spend(wait)
            us -= wait
            while self._due_us <= timeline.us:
                self._due_us += self._period_us
            self._calling = True
            try:
                self._callback(self)
            except Exception as error:  # a Pico would only print it, where nobody looks
                raise WiringFault("a timer's callback raised") from error
            finally:
                self._calling = False
        timeline.spend(us)
