"""The one large block of memory, and the compiled kernel that is loaded into it.

A kernel is compiled from a class in a game's `kernels` folder, and is used as an instance of that
class would be. Each of its files starts with the CRC-32 of the rest. In a file of code, that rest
is a line of JSON that lists the class's public names, and then the code.
"""

import json
from binascii import crc32
from struct import pack_into, unpack_from

from ..compat import PROCESSOR, const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .kernels.wasm import Processor
    from .search import Search

BLOCK_BYTES = const(65 * 1024)

# A kernel has one entry, which takes a number. Its arguments are the first words of its memory.
_CLEAR = const(0)
_RESUME = const(1)
FIRST_EXPORT = const(2)
MOST_ARGUMENTS = const(8)
# What an exported name can be.
FIELD = const(0)
ARRAY = const(1)
FUNCTION = const(2)
JOB = const(3)

_GAMES = __file__[: __file__.rindex("engine")] + "games"


class DamagedFile(Exception):
    """A kernel or its tables cannot be trusted, and nothing of them has been run."""


def kernel_file(game: str, name: str, part: str) -> str:
    """The path of a kernel's "thumb", "wasm" or "tables"."""
    return f"{_GAMES}/{game}/kernels/{name}-{part}.bin"


class Block:
    """Holds one kernel: its code, tables, hash table and stack. It serves one search at a time.

    Training gives it `tables` to use in place of those that are shipped.
    """

    def __init__(self, tables: "bytes | None" = None) -> None:
        self.owner: "Search | None" = None
        self._memory = memoryview(bytearray(BLOCK_BYTES))
        self._tables = tables
        self._holds: "tuple[str, str] | None" = None
        self._kernel: object = None

    def kernel(self, game: str, name: str) -> "Any":
        """The kernel `name` of a game, as it was last used if it is still here."""
        if self._holds != (game, name):
            self._holds = None
            self._kernel = self._load(game, name)
            self._holds = game, name
        return self._kernel

    def _load(self, game: str, name: str) -> object:
        if PROCESSOR == "wasm":
            from .kernels.wasm import Processor
        else:
            from .thumb import Processor  # type: ignore[assignment]

        memory = self._memory
        header, size = _read(kernel_file(game, name, PROCESSOR), memory, True)
        exports = json.loads(header)["exports"]
        taken = (size + 3) & ~3 if PROCESSOR == "thumb" else 0  # WebAssembly runs from a copy
        kernel = Kernel(Processor(memory[:size], memory[taken:]), exports)
        if ["tables", ARRAY] in exports:
            if self._tables:
                kernel.tables[:] = self._tables
            else:
                _read(kernel_file(game, name, "tables"), kernel.tables, False)
        return kernel


class Kernel:
    """Stands for an instance of a kernel's class. Fields can be read, and arrays written too."""

    def __init__(self, processor: "Processor", exports: "list[tuple[str, int]]") -> None:
        self._memory, self._call = processor.memory, processor.call
        self._exports = {name: (n, sort) for n, (name, sort) in enumerate(exports, FIRST_EXPORT)}
        if self._function(_CLEAR, (len(self._memory),)) > len(self._memory):
            raise MemoryError("the kernel does not fit the block")

    def __getattr__(self, name: str) -> "Any":
        if name not in self._exports:
            raise AttributeError(name)
        number, sort = self._exports[name]
        if sort == FIELD:
            return self._call(number)
        if sort == ARRAY:
            start = self._call(number)
            return self._memory[start : start + unpack_from("<i", self._memory)[0]]
        run = self._job if sort == JOB else self._function
        return lambda *arguments: run(number, arguments)

    def _function(self, number: int, arguments: "tuple[int, ...]") -> int:
        pack_into(f"<{len(arguments)}i", self._memory, 0, *arguments)
        return self._call(number)

    def _job(self, number: int, arguments: "tuple[int, ...]") -> "Iterator[None]":
        self._function(number, arguments)
        call = self._call
        while (paused := call(_RESUME)) > 0:
            yield
        if paused:
            raise RuntimeError("the kernel's stack is full")


def _read(path: str, into: memoryview, has_header: bool) -> "tuple[bytes, int]":
    """A file's header and the length of the rest, which is read straight into the block."""
    try:
        with open(path, "rb") as file:
            checksum = file.read(4)
            header = file.readline(1024) if has_header else b""
            size = file.readinto(into)
    except OSError as error:
        raise DamagedFile(f"{path} cannot be read ({error}). Install Ninefold again.")
    sound = crc32(into[:size], crc32(header)).to_bytes(4, "little") == checksum
    if not sound or not size or (size < len(into) and not has_header):
        raise DamagedFile(f"{path} is damaged, and was not used. Install Ninefold again.")
    return header, size
