"""Paints the stage: a still scene, redrawn only when it changes, and what moves on top of it."""

from ...compat import const
from ...config import KEY_COUNT, MENU
from ...games.game import CELLS_OF
from .ink import GUIDE, HUE_BITS, MARK, RED, SHADE_BITS, SOFT, WHITE, blinks, fill
from .palette import Palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...config import Config
    from ..screens.screen import Screen
    from ..stage import Stage

_REFUSAL_BLINK_MS = const(120)
_STRONGEST_GUIDE = const(5)


class Painter:
    def __init__(self, config: "Config") -> None:
        self._palette = Palette(config)
        self._scene = bytearray(KEY_COUNT)
        self._canvas = bytearray(KEY_COUNT)
        self._tile = config.tile

    def paint(self, stage: "Stage", screen: "Screen") -> None:
        """Make the canvas for this moment."""
        if stage.stale:
            stage.stale = False
            self._compose(stage, screen)
        canvas = bytearray(self._scene)
        if not stage.asleep:
            screen.animate(canvas, stage.age)
        if stage.refused:
            # Dark between the blinks, so that they show whatever the key held.
            between = blinks(stage.now - stage.refused_at, _REFUSAL_BLINK_MS)
            fill(canvas, stage.refused, 0 if between else RED | MARK)
            fill(canvas, stage.instead if between else (), WHITE | SOFT)
        self._canvas = canvas
        self.echo(stage.gathering)

    def echo(self, touched: "Iterable[int]") -> None:
        """Light keys under a finger: a dim one as the mark that it offers, and any other white."""
        for key in touched:
            ink = self._scene[key]
            dim = 0 < ink & SHADE_BITS <= _STRONGEST_GUIDE
            self._canvas[key] = (ink & HUE_BITS if dim else WHITE) | MARK

    def frame(self) -> bytearray:
        return self._palette.mix(for_the_tile(self._canvas) if self._tile else self._canvas)

    def _compose(self, stage: "Stage", screen: "Screen") -> None:
        scene = bytearray(KEY_COUNT)
        if not stage.asleep:
            fill(scene, screen.controls(), WHITE | GUIDE)
            screen.draw(scene)
        self._palette.expose(scene, stage.session.brightness, stage.dimmed, screen.person)
        self._scene = scene


def for_the_tile(canvas: bytearray) -> bytearray:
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
