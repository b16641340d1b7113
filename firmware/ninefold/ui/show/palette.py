"""Turns a canvas into a frame, as brightly as the setting and the current limit allow."""

from array import array

from ...compat import const, micropython, ptr8, ptr16

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...config import Config

# Viper reads only this module's own constants at full speed.
_SHADE_BITS = const(0x1F)
_GUIDE = const(2)
_KEYS = const(84)

_STRENGTH = const(335)  # the sum of any hue's channels, so that equal shades draw equal current
_CEILINGS = const((32, 64, 128))  # a mark's level out of 256, by the brightness setting
_DIMMEST = const(16)  # the faintest guide is then a channel byte of 1
_RESERVE = const(256)  # in shades: sixteen marks' worth of current, kept for animations

# White, red and green. One that lies too near a player's colour gives way to a spare.
_SIGNALS = const(((1, 1, 1), (1, 0, 0), (0, 5, 1)))
_SPARES = const(((1, 0, 1), (1, 1, 0), (0, 1, 1), (0, 0, 1)))
_APART = const(150)  # summed over the channels; the default orange is 160 from red


@micropython.viper
def _load(canvas: object) -> int:
    """The sum of the shades, as if every dark key held a guide: guides then dim nothing."""
    inks = ptr8(canvas)
    total = 0
    for key in range(_KEYS):
        amount = inks[key] & _SHADE_BITS
        total += amount if amount > _GUIDE else _GUIDE
    return total


@micropython.viper
def _mix(canvas: object, hues: object, level: int, frame: object) -> object:
    inks = ptr8(canvas)
    channels = ptr16(hues)
    out = ptr8(frame)
    at = 0
    for key in range(_KEYS):
        strength = (inks[key] & _SHADE_BITS) * level
        first = (inks[key] >> 5) * 3
        channel = first
        while channel < first + 3:
            value = (channels[channel] * strength + 2048) >> 12
            out[at] = value if value < 255 else 255
            at += 1
            channel += 1
    return frame  # viper refuses the annotation None


def _hue(colour: "Sequence[int]") -> "list[int]":
    return [channel * _STRENGTH // sum(colour) for channel in colour]


def _pale(hue: "list[int]") -> "list[int]":
    return _hue([channel + _STRENGTH // 4 for channel in hue])


def _signals(players: "list[list[int]]") -> "list[list[int]]":
    taken = players[:]

    def room(hue: "list[int]") -> int:
        nearest = min(sum(abs(a - b) for a, b in zip(hue, other)) for other in taken)
        return min(nearest, _APART)

    for signal in _SIGNALS:
        hue = _hue(signal)
        taken.append(hue if room(hue) == _APART else max(map(_hue, _SPARES), key=room))
    return taken[2:]


class Palette:
    def __init__(self, config: "Config") -> None:
        self._limit = config.frame_limit
        self._frame = bytearray(3 * _KEYS)
        first, second = _hue(config.x_colour), _hue(config.o_colour)
        white, red, green = _signals([first, second])
        pale = [_pale(first), _pale(second)]
        # By the side that `x_colour` stands for.
        self._hues_for = {
            "X": array("H", [0, 0, 0] + first + second + white + red + green + pale[0] + pale[1]),
            "O": array("H", [0, 0, 0] + second + first + white + red + green + pale[1] + pale[0]),
        }
        self._hues = self._hues_for["X"]
        self._level = 0

    def expose(self, canvas: bytearray, brightness: int, dimmed: bool, person: str = "X") -> None:
        """Set the level for a scene. It then holds, so that an animation makes nothing flicker.

        The side `person` gets `x_colour`, and the other side `o_colour`.
        """
        affordable = (self._limit << 12) // (_STRENGTH * (_load(canvas) + _RESERVE))
        level = min(_CEILINGS[brightness], max(affordable & ~3, 4))
        self._level = min(level, max(level // 3, _DIMMEST)) if dimmed else level
        self._hues = self._hues_for[person]

    def mix(self, canvas: bytearray) -> bytearray:
        """Red, green and blue for each key. The next call overwrites them."""
        _mix(canvas, self._hues, self._level, self._frame)
        return self._frame
