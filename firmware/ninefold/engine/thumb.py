"""Runs a kernel's machine code on the Pico's own processor, from the block."""

import micropython


# Calls the code at r2 with the arguments r0 and r1. A buffer arrives as its address.
@micropython.asm_thumb
def _branch(r0, r1, r2):  # type: ignore[no-untyped-def]
    add(r2, 1)  # type: ignore[name-defined]  # noqa: F821  (an odd address means Thumb)
    data(2, 0x4790)  # type: ignore[name-defined]  # noqa: F821  (blx r2, which it cannot assemble)


class Processor:
    def __init__(self, code: memoryview, memory: memoryview) -> None:
        self._code, self.memory = code, memory

    def call(self, number: int) -> int:
        return _branch(self.memory, number, self._code)
