"""Seeded random numbers that are the same on every Python, which `random`'s are not."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Dice:
    """Wichmann and Hill's three small generators. Every product fits the Pico's small integers."""

    def __init__(self, seed: int) -> None:
        self._a = seed % 30268 + 1
        self._b = seed % 30306 + 1
        self._c = seed % 30322 + 1
        for _ in range(3):
            self.stir(0)

    def stir(self, number: int) -> None:
        """Make all later rolls depend on a small `number`."""
        self._a = (self._a * 171 + number + self._c) % 30268 + 1
        self._b = (self._b * 172 + self._a) % 30306 + 1
        self._c = (self._c * 170 + self._b) % 30322 + 1

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`, for a limit of at most 30,000."""
        self._a = self._a * 171 % 30269
        self._b = self._b * 172 % 30307
        self._c = self._c * 170 % 30323
        return (self._a + self._b + self._c) % 30307 * limit // 30307

    def choice(self, options: "Sequence[int]") -> int:
        return options[self.below(len(options))]
