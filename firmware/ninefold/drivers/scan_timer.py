"""Serves the keys during work that cannot pause, such as a save or an import.

MicroPython runs a timer's callback between bytecodes, and after each read or write of the flash.
So only an erase, which stops the processor, keeps the callback waiting for long.
"""

from machine import Timer

from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PERIOD_MS = const(10)
_CALLS = const(9)  # as much stack as serving can take, with the link


class ScanTimer:
    def __init__(self) -> None:
        self._timer = Timer()
        self._serve: "Callable[[], None] | None" = None
        self._fault: "BaseException | None" = None

    def during(self, work: "Callable[[], None]", serve: "Callable[[], None]") -> None:
        """Do `work`, and call `serve` every 10 ms for as long as it takes."""
        self._serve = serve
        try:
            self._timer.init(period=_PERIOD_MS, callback=self._ring)
            work()
        finally:
            self._serve = None
            self._timer.deinit()
        fault, self._fault = self._fault, None
        if fault:
            raise fault

    def _ring(self, _: object) -> None:
        try:
            if self._serve and _has_stack():  # a call can still be queued when the work ends
                self._serve()
        except (Exception, KeyboardInterrupt) as fault:  # MicroPython would print it and go on
            self._serve, self._fault = None, fault


def _has_stack(calls: int = _CALLS) -> bool:
    """False deep within imports, which can take nearly all of the Pico's 8 KB."""
    try:
        return not calls or _has_stack(calls - 1)
    except RuntimeError:
        return False
