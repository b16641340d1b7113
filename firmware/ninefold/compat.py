"""MicroPython's names, on any Python. No other firmware module asks where it is running.

MicroPython's compiler recognises `micropython.viper`, `const` and the pointer casts by their
spelling, so there the names only have to exist.
"""

import sys

PROCESSOR = "thumb" if sys.implementation.name == "micropython" else "wasm"  # runs the kernels

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    T = TypeVar("T")
    F = TypeVar("F", bound=Callable[..., Any])

    class micropython:
        @staticmethod
        def viper(function: F) -> F: ...

    def const(value: T) -> T: ...

    def collect_every(size: int) -> None: ...

    class ptr8:
        def __init__(self, buffer: object) -> None: ...
        def __getitem__(self, index: int) -> int: ...
        def __setitem__(self, index: int, value: int) -> None: ...

    class ptr16(ptr8): ...

elif sys.implementation.name == "micropython":
    from gc import threshold as collect_every

    import micropython
    from micropython import const

    # Outside viper a cast only readies a buffer to be passed in. Do not index the result there.
    ptr8 = ptr16 = lambda buffer: buffer

else:
    # Not `try: import micropython`: Adafruit's Blinka installs one whose viper raises.

    class micropython:
        viper = staticmethod(lambda function: function)

    def const(value: object) -> object:
        return value

    def collect_every(size: int) -> None:
        pass

    # Views check the bounds and the value ranges that viper does not.
    def ptr8(buffer: bytes) -> memoryview:
        return memoryview(buffer).cast("B")

    def ptr16(buffer: bytes) -> memoryview:
        return ptr8(buffer).cast("H")


__all__ = ["PROCESSOR", "collect_every", "const", "micropython", "ptr8", "ptr16"]
