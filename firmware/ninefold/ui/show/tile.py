"""The tile's nine lights. It is loaded only on a tile."""

from ...config import KEY_COUNT, MENU
from ...games.game import CELLS_OF
from .ink import SHADE_BITS


def fold(canvas: bytearray) -> bytearray:
    """Each big square's strongest light on its centre key, which also wins a tie."""
    folded = bytearray(KEY_COUNT)
    folded[MENU:] = canvas[MENU:]
    for keys in CELLS_OF:
        strongest = canvas[keys[4]]
        for key in keys:
            if canvas[key] & SHADE_BITS > strongest & SHADE_BITS:
                strongest = canvas[key]
        folded[keys[4]] = strongest
    return folded
