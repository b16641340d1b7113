"""The one rule for unloading: what a screen imports is dropped when another screen is entered."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.screens.screen import Screen


class ScreenLoader:
    """The modules that are loaded when this is made stay for good."""

    def __init__(self) -> None:
        __import__("ninefold.ui.screens.turns")  # nearly every screen needs what this imports
        self._resident = set(sys.modules)
        self._current = ""

    def load(self, name: str) -> "type[Screen]":
        if name != self._current:
            self._current = name
            for module in [each for each in sys.modules if each not in self._resident]:
                _drop(module)
            gc.collect()  # now, just after a scan, and not on top of an import's own delays
        screen: "type[Screen]" = __import__(
            "ninefold.ui.screens." + name, None, None, ("SCREEN",)
        ).SCREEN
        return screen


def _drop(name: str) -> None:
    """A module is held by its package as well, unless that has been dropped before it."""
    del sys.modules[name]
    package, _, child = name.rpartition(".")
    if package in sys.modules:
        delattr(sys.modules[package], child)
