"""The lights as the page's style sheet takes them, and how they come to rest."""

from functools import lru_cache

from ..interface import DARK, Colour, Lights
from ..presenter.colours import GAMMA, glow

BLINK_DEPTH = 0.4  # a light that falls to this share of its brightest blinks.

Lamp = tuple[str, float, bool]  # a CSS colour, its strength (a mark's is about 1), and if it blinks


class Lamps:
    """While they are `steady`, each key keeps the brightest light that it has had.

    So a breath stops, and a blink is left to the style sheet, which can show it without motion.
    """

    def __init__(self) -> None:
        self._peaks = DARK
        self._blinking: set[int] = set()

    def show(self, lights: Lights, steady: bool) -> list[Lamp]:
        if steady:
            pairs = list(zip(self._peaks, lights, strict=True))
            self._peaks = tuple(max(pair, key=sum) for pair in pairs)
            self._blinking |= {
                key for key, (peak, now) in enumerate(pairs) if sum(now) < BLINK_DEPTH * sum(peak)
            }
        else:
            self._peaks, self._blinking = lights, set()
        return [(*_look(led), key in self._blinking) for key, led in enumerate(self._peaks)]


@lru_cache(maxsize=1024)
def _look(led: Colour) -> tuple[str, float]:
    light = glow(led)
    strength = max(light)
    hue = bytes(round(255 * (part / (strength or 1)) ** (1 / GAMMA)) for part in light)
    return f"#{hue.hex()}", round(strength, 3)
