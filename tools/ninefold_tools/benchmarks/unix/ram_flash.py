"""For the unix port: MicroPython's own littlefs, set up as on the Pico, over a flash in RAM."""

import os

import vfs

BLOCK = 4096
ERASED = b"\xff" * BLOCK


class RamFlash:
    """`journal`, if it is a list, gets the address and the bytes of each write and erase."""

    def __init__(self, image: bytearray) -> None:
        self.image = image
        self.journal: list[tuple[int, bytes]] | None = None
        self.failing = False
        self.erases = [0] * (len(image) // BLOCK)

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        start = block * BLOCK + offset
        buffer[:] = memoryview(self.image)[start : start + len(buffer)]

    def writeblocks(self, block: int, buffer: bytes, offset: int = 0) -> int:
        return self._change(block * BLOCK + offset, buffer)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == 6:
            self.erases[block] += 1
            return self._change(block * BLOCK, ERASED)
        return {4: len(self.erases), 5: BLOCK}.get(operation, 0)

    def _change(self, address: int, data: bytes) -> int:
        if self.failing:
            return -5  # EIO
        self.image[address : address + len(data)] = data
        if self.journal is not None:
            self.journal.append((address, data if data is ERASED else bytes(data)))
        return 0


def mount(flash: RamFlash) -> RamFlash:
    """Make `flash` the current folder, as a boot does."""
    try:
        vfs.umount("/flash")
    except OSError:
        os.chdir("/")
    vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/flash")
    os.chdir("/flash")
    return flash


def blank(blocks: int) -> RamFlash:
    flash = RamFlash(bytearray(ERASED * blocks))
    vfs.VfsLfs2.mkfs(flash, progsize=256)
    return mount(flash)
