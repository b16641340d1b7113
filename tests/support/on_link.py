"""The link to the emulated Pico with no socket between, so that times repeat exactly."""

from ninefold.config import Config
from ninefold_sim.linked import LinkedBoard


class Linked:
    """`window` is the computer's end, for a Pico on which the link has been started."""

    def __init__(self, pico):
        self.pico = pico
        self._taken = len(pico.printed)
        self._began = pico.now
        self.window = LinkedBoard(self, Config())
        self.until(lambda: self.window.status)

    def read(self, size):
        data = bytes(self.pico.printed[self._taken :])
        self._taken += len(data)
        return data

    def write(self, data):
        self.pico.type(data)

    def until(self, condition, within_ms=10_000):
        """Returns how many ms it took."""

        def holds():
            self.window.advance(int(self.pico.now - self._began) - self.window.now)
            return condition()

        return self.pico.run_until(holds, within_ms)

    def run(self, ms):
        end = self.pico.now + ms
        self.until(lambda: self.pico.now >= end - 0.001, ms + 0.01)
