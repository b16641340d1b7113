"""UF2, the file that a Pico in BOOTSEL mode takes: pages of flash, each with its address."""

import struct
from collections.abc import Mapping
from pathlib import Path

from ninefold_sim import filesystem

from ..errors import UserError

FAMILIES = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF59}

# Two magic numbers, flags, address, payload size, number, count, family, payload, magic number.
BLOCK = struct.Struct("<8I476sI")
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
HAS_FAMILY = 0x2000

FLASH = 0x10000000
PAGE = 256
SECTOR = 4096
BLANK_PAGE = b"\xff" * PAGE
WIPE_BYTES = 16 << 20  # the most that a board can have. In BOOTSEL mode none tells its size.

Pages = dict[int, bytes]  # by address


def read_micropython(path: Path, chip: str) -> Pages:
    """The file's pages, if it is a whole MicroPython image for `chip`."""
    content = path.read_bytes()
    whole = len(content) - len(content) % BLOCK.size
    blocks = list(BLOCK.iter_unpack(content[:whole]))
    if not blocks or any((*block[:2], block[-1]) != MAGIC for block in blocks):
        raise UserError(f"{path} is not a UF2 file. Get one from https://micropython.org/download/")
    blocks = [block for block in blocks if block[7] == FAMILIES[chip]]
    if not blocks:
        raise UserError(f"{path} is not for the ARM cores of this Pico's {chip}.")
    if len(blocks) < blocks[0][6]:
        raise UserError(f"{path} is cut short. Download it again.")
    pages = {block[3]: block[8][: block[4]] for block in blocks}
    program = b"".join(pages.values())
    if b"MicroPython" not in program or b"CircuitPython" in program:
        raise UserError(f"{path} is not MicroPython. Get it from https://micropython.org/download/")
    if b"Raspberry Pi Pico W with RP2040" in program:
        raise UserError(
            f"{path} is the Pico W's own MicroPython, which has too little heap for Ninefold. "
            "Leave out --image: the plain Pico's runs on a Pico W, and the board's files are kept."
        )
    return pages


def covers_files(image: Pages) -> bool:
    """Whether it is so long that it overwrites the plain image's filesystem."""
    return max(image) >= FLASH + filesystem.START


def with_files(image: Pages, files: Mapping[str, bytes]) -> bytes:
    """The official image and a filesystem that holds only `files`, for a Pico."""
    partition = filesystem.pack(files)  # with its blank blocks, which wipe other images' files
    pages = {
        FLASH + filesystem.START + at: partition[at : at + PAGE]
        for at in range(0, len(partition), PAGE)
    }
    return _render(image | pages, "RP2040")


def with_wipe(image: Pages, chip: str) -> bytes:
    """An image that blanks the rest of the flash. MicroPython then makes an empty filesystem."""
    used = {_sector(address) for address in image}
    rest = [sector for sector in range(FLASH, FLASH + WIPE_BYTES, SECTOR) if sector not in used]
    # The image goes last, because on a smaller chip the high addresses wrap round onto it.
    return _render(dict.fromkeys(rest, BLANK_PAGE) | image, chip)


def _sector(address: int) -> int:
    return address - address % SECTOR


def _render(pages: Pages, chip: str) -> bytes:
    # The boot ROM tells sectors apart by their blocks' numbers, so each sector must be whole.
    sectors = dict.fromkeys(map(_sector, pages))
    addresses = [address for start in sectors for address in range(start, start + SECTOR, PAGE)]
    first, second, last = MAGIC
    return b"".join(
        BLOCK.pack(
            *(first, second, HAS_FAMILY, address, PAGE, number, len(addresses), FAMILIES[chip]),
            *(pages.get(address, BLANK_PAGE), last),
        )
        for number, address in enumerate(addresses)
    )
