"""Finds and reads a filesystem that another MicroPython image left in a Pico's flash.

Each image keeps its littlefs at a place of its own, from where it runs to the end of the chip. So
an old one overlaps the live one, and stays readable only until new files land on it.
"""

import ast
import base64
from typing import NamedTuple

from .board import Board

CHIP_BLOCKS = (512, 1024, 2048, 4096)  # 2 to 16 MB

# Prints the live filesystem's length, and the length that each superblock gives for its own. One
# that starts past the first 2 MB is out of the plain image's reach.
SEARCH = """\
import rp2, uctypes
def flash(block, offset, size):
    return bytes(uctypes.bytearray_at(0x10000000 + block * 4096 + offset, size))
print((rp2.Flash().ioctl(4, 0), {
    block: int.from_bytes(flash(block, 28, 4), "little")
    for block in range(513) if flash(block, 8, 8) == b"littlefs"
}))
"""

# A volume has no `writeblocks`, so it cannot be harmed. Names stay bytes, as they may be anything.
READER = """\
import vfs
from binascii import b2a_base64
class Volume:
    def __init__(self, first, length):
        self.first, self.length, self.touched = first, length, set()
    def ioctl(self, question, _):
        return {4: self.length, 5: 4096}.get(question, 0)
    def readblocks(self, block, buffer, offset=0):
        self.touched.add(self.first + block)
        buffer[:] = flash(self.first + block, offset, len(buffer))
    def mount(self):
        return vfs.VfsLfs2(self, readsize=256, progsize=256)
def send(chunk):
    print(b2a_base64(chunk).decode(), end="")
def walk(volume, on_entry, on_chunk, files=None, path=(), is_folder=True):
    try:
        files = files or volume.mount()
        name = b"/" + b"/".join(path)
        if is_folder:
            entries = list(files.ilistdir(name))
        else:
            with files.open(name, "rb") as file:
                volume.touched.clear()
                while chunk := file.read(768):
                    on_chunk(chunk)
    except OSError:
        return on_entry(path, is_folder, None)
    on_entry(path, is_folder, set() if is_folder else volume.touched)
    for entry in entries if is_folder else ():
        walk(volume, on_entry, on_chunk, files, path + (entry[0],), entry[1] == 0x4000)
def note_blocks(volume):
    walk(volume, lambda *_: in_use.update(volume.touched), len)
def describe(path, is_folder, blocks):
    print((path, is_folder, blocks is not None, bool(blocks and blocks & in_use)))
in_use = set()
"""


class Entry(NamedTuple):
    parts: tuple[str, ...]  # of its path. The root has none.
    is_folder: bool = False
    readable: bool = True
    overwritten: bool = False  # a block of it is also the live filesystem's
    content: bytes = b""


class OldFilesystem:
    def __init__(self, board: Board, first: int, length: int, live_first: int) -> None:
        self._board = board
        self._first = first  # all three are in blocks
        self._length = length
        self._live_first = live_first

    def entries(self) -> list[Entry]:
        """Everything in it, with each folder ahead of what it holds."""
        found = []
        content = bytearray()
        for line in self._lines(f"walk(Volume({self._first}, {self._length}), describe, send)"):
            if not line.startswith("("):
                content += base64.b64decode(line)
                continue
            path, is_folder, readable, overwritten = ast.literal_eval(line)
            parts = tuple(part.decode(errors="replace") for part in path)
            found.append(Entry(parts, is_folder, readable, overwritten, bytes(content)))
            content.clear()
        return found

    def image(self) -> bytes:
        """Its blocks as they are."""
        blocks = range(self._first, self._first + self._length)
        script = (
            "blank = b'\\xff' * 4096\n"
            f"for n in {blocks}: send(b'' if flash(n, 0, 4096) == blank else flash(n, 0, 4096))"
        )
        return b"".join(base64.b64decode(line).ljust(4096, b"\xff") for line in self._lines(script))

    def retire(self) -> None:
        """Erase its superblocks, so that no image and no later flash takes it for current."""
        # Block numbers count from the live filesystem. The Pico takes negative ones too.
        self._board.exec(
            f"for n in {self._first}, {self._first + 1}:\n"
            f" if flash(n, 8, 8) == b'littlefs': rp2.Flash().ioctl(6, n - {self._live_first})"
        )

    def _lines(self, script: str) -> list[str]:
        lines: list[str] = []
        self._board.stream(script, lines.append)
        return lines


def find(board: Board) -> list[OldFilesystem]:
    live_length, superblocks = ast.literal_eval(board.exec(SEARCH))
    # A filesystem starts with a pair of superblocks. It also copies them elsewhere as it wears,
    # and from such a copy its length does not lead to the end of a chip.
    firsts = {
        length: first
        for block, length in superblocks.items()
        for first in (block, block - 1)
        if first + length in CHIP_BLOCKS
    }
    live_first = firsts.pop(live_length, None)
    if live_first is None or not firsts:
        return []
    board.exec(READER)
    script = f"note_blocks(Volume({live_first}, {live_length}))\nprint(list(in_use))"
    in_use = {live_first, live_first + 1, *ast.literal_eval(board.exec(script))}
    found = []
    for length, first in sorted(firsts.items()):
        pair = {first, first + 1} & set(superblocks)
        if len(pair) == 2 or not pair & in_use:  # or else a live file merely looks like one
            found.append(OldFilesystem(board, first, length, live_first))
    return found
