"""A canvas holds one byte of ink for each key: a hue plus a shade, in sixteenths of a mark."""

from ...compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# Hues. X, O and a drawn board come first, so that `hue_of` is a shift.
X_HUE = const(0x20)
O_HUE = const(0x40)
WHITE = const(0x60)
RED = const(0x80)
GREEN = const(0xA0)
PALE = const(0xA0)  # added to the hue of X or O, for a mark that was never made
HUE_BITS = const(0xE0)

# Shades, from 0 to 31.
FAINT = const(1)
GUIDE = const(2)
SOFT = const(4)
MARK = const(16)
BRIGHT = const(28)
SHADE_BITS = const(0x1F)


def hue_of(player: int) -> int:
    """The hue of X, O or DRAWN."""
    return player << 5


def fill(canvas: bytearray, keys: "Iterable[int]", ink: int) -> None:
    for key in keys:
        canvas[key] = ink


def shade(canvas: bytearray, keys: "Iterable[int]", amount: int) -> None:
    """Change the shade of those `keys` that are lit, and keep their hues."""
    for key in keys:
        if canvas[key]:
            canvas[key] = canvas[key] & HUE_BITS | amount


def stamp(canvas: bytearray, art: str, corner: int, ink: int) -> None:
    """Draw `art`, whose rows are parted by spaces, with its top left on the key `corner`.

    "#" is `ink` and "." is dark. "x", "o", "w", "r" and "g" are the hues, in the shade of `ink`.
    """
    amount = ink & SHADE_BITS
    for row in art.split():
        key = corner
        for letter in row:
            hue = ".xowrg".find(letter)
            canvas[key] = ink if hue < 0 else hue and hue_of(hue) | amount
            key += 1
        corner += 9


def guide_shade(weakest: int, strength: int) -> int:
    """The shade of a picture's guides at the setting `strength`, 0 to 2."""
    return min((weakest * (2, 3, 5)[strength] + 1) // 2, SHADE_BITS)


def side_hue(side: str) -> int:
    """The hue of "X" or "O". The palette gives `x_colour` to whichever the person plays."""
    return X_HUE if side == "X" else O_HUE


def blinks(age: int, ms: int = 250) -> bool:
    """Whether a blink that began lit, `age` ms ago, is in its dark half."""
    return age // ms % 2 == 1
