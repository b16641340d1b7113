"""The LED chain as a sink for frames, through Adafruit's NeoPixel library."""

from neopixel import NeoPixel

from ..compat import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..config import Config

_UNLIT = const(255)  # in place of an offset into the frame: a white channel


@micropython.viper
def _gather(frame: object, offsets: object, wire: object, count: int) -> object:
    channels = ptr8(frame)
    offset_of = ptr8(offsets)
    out = ptr8(wire)
    for at in range(count):
        out[at] = 0 if offset_of[at] == _UNLIT else channels[offset_of[at]]
    return wire  # viper refuses the annotation None


class Leds(NeoPixel):  # type: ignore[misc]
    """Fills the library's private buffer in one go. Pixel by pixel, a frame would take 25 ms.

    A test holds the bytes that are sent to those that the library's public methods send.
    """

    def __init__(self, config: "Config") -> None:
        order, keys = config.colour_order, config.led_order
        super().__init__(
            config.led_pin, len(keys), bpp=len(order), pixel_order=order, auto_write=False
        )
        channels = ["RGB".find(letter) for letter in order]
        self._offsets = bytes(
            [_UNLIT if channel < 0 else 3 * key + channel for key in keys for channel in channels]
        )

    def send(self, frame: bytes) -> None:
        _gather(frame, self._offsets, self._post_brightness_buffer, len(self._offsets))
        self.show()
