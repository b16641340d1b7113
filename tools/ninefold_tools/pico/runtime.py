"""What a board says about its Python, and whether the firmware can run on that."""

from typing import NamedTuple

from ninefold_sim import micropython_image

from ..errors import UserError
from . import ports

MPY_FORMAT = (6, 3)  # what the pinned mpy-cross writes, and MicroPython loads since 1.23

# By their number in `sys.implementation._mpy`: the RP2040, and the RP2350's ARM cores.
ARCHITECTURES = {4: "armv6m", 7: "armv7emsp"}

PLAIN_PICO = "Raspberry Pi Pico with RP2040"
PLAIN_HEAP = 245_696  # bytes, in the official 1.28 image

# The heap in which tests/pico/test_memory.py visits every screen. With 12,000 bytes less than the
# plain image has, the table of names found no room to grow.
LEAST_HEAP = PLAIN_HEAP - 4_000

PICO_2_ADVICE = (
    "Get its ARM .uf2 from https://micropython.org/download/, hold its BOOTSEL button while you "
    "plug it in, and run `ninefold flash --image FILE`"
)

# Prints the fields of `Runtime`, on any MicroPython or CircuitPython.
QUERY = """\
import gc, os, sys
it = sys.implementation
machine = os.uname().machine if hasattr(os, "uname") else ""
mpy, heap = getattr(it, "_mpy", 0), gc.mem_free() + gc.mem_alloc()
print(repr((it.name, tuple(it.version[:3]), sys.platform, mpy, machine, heap)))
"""


class Runtime(NamedTuple):
    name: str
    version: tuple[int, ...]
    platform: str
    mpy: int
    machine: str = PLAIN_PICO
    heap: int = PLAIN_HEAP

    @property
    def release(self) -> str:
        return ".".join(map(str, self.version))

    @property
    def mpy_format(self) -> tuple[int, int]:
        return self.mpy & 0xFF, self.mpy >> 8 & 3


def architecture(runtime: Runtime, port: str) -> str:
    """What mpy-cross must build for, or else why this board cannot take the firmware."""
    if runtime.name == "circuitpython":
        raise ports.runs_circuitpython(port)
    if runtime.platform != "rp2":
        raise UserError(
            f"the board on {port} is not a Raspberry Pi Pico: it calls itself "
            f"{runtime.platform}. Check --port."
        )
    replace = _how_to_replace(runtime)
    if runtime.mpy_format != MPY_FORMAT:
        age = "old" if runtime.mpy_format < MPY_FORMAT else "new"
        raise UserError(
            f"MicroPython {runtime.release} on {port} is too {age}: it cannot load .mpy format "
            f"{MPY_FORMAT[0]}.{MPY_FORMAT[1]}. {replace}"
        )
    found = ARCHITECTURES.get(runtime.mpy >> 10 & 0xF)
    if found is None:
        raise UserError(
            f"this build of MicroPython on {port} cannot run the engine's ARM code. {replace}"
        )
    return found


def check_heap(runtime: Runtime, port: str) -> None:
    if runtime.heap < LEAST_HEAP:
        raise UserError(
            f"MicroPython {runtime.release} on {port} has {runtime.heap:,} bytes of heap, and "
            f"Ninefold needs {LEAST_HEAP:,}, so no file was changed. {_how_to_replace(runtime)}"
        )


def _how_to_replace(runtime: Runtime) -> str:
    if "RP2350" in runtime.machine:
        return f"{PICO_2_ADVICE}."
    return (
        f"{ports.HOLD_BOOTSEL} with no options. That installs the plain Pico's "
        f"{micropython_image.VERSION}, which has no Wi-Fi, and keeps the board's files."
    )
