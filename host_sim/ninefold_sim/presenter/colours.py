"""From an LED's bytes to what an eye makes of them.

The bytes are linear light, and small, since the whole board runs from one USB port. A screen's
bytes are not linear, and an eye adapts to the light that there is.
"""

import colorsys
from collections.abc import Sequence

from ninefold.config import Config

from ..interface import Colour

GAMMA = 2.2
DAZZLE = 2.2  # what an endlessly bright LED would come to, where the screen's most is 1
HALF_DAZZLE = 140  # the strength that gives half of that
RICHNESS = 1.25  # a light in a dim room looks purer than its bytes would on a screen
# Each name holds up to this many degrees of an LED's hue.
_HUES = {"red": 8, "orange": 32, "yellow": 75, "green": 150, "cyan": 205, "blue": 250}
_HUES |= {"purple": 290, "pink": 350}


def glow(led: Colour) -> tuple[float, float, float]:
    """Linear light. A mark comes to about 1, and brighter LEDs are compressed."""
    strongest = max(*led, 1)
    strength = 0.35 * strongest + 0.5 * sum(led)  # three channels together outshine any one
    light = DAZZLE * strength / (strength + HALF_DAZZLE)
    red, green, blue = (light * (byte / strongest) ** RICHNESS for byte in led)
    return red, green, blue


def seen(led: Colour) -> Colour:
    """The screen colour of an LED on its own."""
    red, green, blue = (round(255 * min(light, 1) ** (1 / GAMMA)) for light in glow(led))
    return red, green, blue


def player_colours(config: Config) -> dict[str, Colour]:
    """The screen colours of the marks, for "X" and "O"."""

    def mark(red: int, green: int, blue: int) -> Colour:
        strongest = max(red, green, blue)
        return seen((red * 128 // strongest, green * 128 // strongest, blue * 128 // strongest))

    return {"X": mark(*config.x_colour), "O": mark(*config.o_colour)}


def colour_names(config: Config) -> tuple[str, str]:
    """What to call the two players' colours."""
    first, second = _name(config.x_colour), _name(config.o_colour)
    return ("player 1", "player 2") if first == second else (first, second)


def _name(led: Sequence[int]) -> str:
    hue, saturation, _ = colorsys.rgb_to_hsv(*led)
    names = (name for name, degrees in _HUES.items() if 360 * hue <= degrees)
    return "white" if saturation < 0.3 else next(names, "red")
