"""Loads what a screen needs, and drops it when the screen is left: the Pico has little room."""

import gc
import sys

from ..compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..ui.screens.screen import Screen

_SHARED = ("ui.screens.turns",)  # by nearly every screen, so they stay
_LOADING_GARBAGE = const(72_000)  # bytes between collections; a bot allocates 56,000


class Modules:
    """What is loaded when this is made stays. All else is a guest of the screen that is up."""

    def __init__(self) -> None:
        for name in _SHARED:
            load(name)
        self._resident = set(sys.modules)
        self._host = ""

    def screen(self, name: str) -> "type[Screen]":
        if name != self._host:
            self._host = name
            for guest in [each for each in sys.modules if each not in self._resident]:
                _drop(guest)
        screen: "type[Screen]" = load("ui.screens." + name).SCREEN
        return screen


def load(name: str) -> "Any":
    name = "ninefold." + name
    if name not in sys.modules:
        make_room()
    return __import__(name, None, None, ("__name__",))


def make_room() -> None:
    """Collect now, just after a scan, and not on top of an import's own delays."""
    gc.collect()
    gc.threshold(_LOADING_GARBAGE)  # type: ignore[attr-defined]


def _drop(name: str) -> None:
    del sys.modules[name]
    package, _, child = name.rpartition(".")
    if hasattr(sys.modules.get(package), child):
        delattr(sys.modules[package], child)
