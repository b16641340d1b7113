"""Virtual time, and what the board's owner has arranged to happen in it."""

from bisect import insort
from collections.abc import Callable


class PowerCut(BaseException):
    """Unwinds the firmware. Nothing that it does on the way out reaches the hardware."""


class Timeline:
    def __init__(self) -> None:
        self.us = 0
        self._agenda: list[tuple[int, Callable[[], object]]] = []  # soonest first
        self._powered = True

    def after(self, us: int, action: Callable[[], object]) -> None:
        """Call `action` in `us` from now, even if the firmware is then in the midst of work."""
        insort(self._agenda, (self.us + us, action), key=lambda entry: entry[0])

    def spend(self, us: int) -> None:
        """For the firmware: let time pass."""
        if not self._powered:
            raise PowerCut
        end = self.us + us
        while self._agenda and self._agenda[0][0] <= end:
            due, action = self._agenda.pop(0)
            self.us = max(self.us, due)
            action()
        self.us = end

    def cut_power(self) -> None:
        """An action for `after`."""
        self._powered = False
        raise PowerCut

    def restore_power(self) -> None:
        self._agenda.clear()
        self._powered = True
