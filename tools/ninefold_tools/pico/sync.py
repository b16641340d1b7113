"""Brings a Pico's files up to date, in an order that makes any interruption harmless.

main.py is parked under another name while the rest changes, so that a mixture of two versions
never runs and never touches the saved games. Each file arrives under a scratch name, and takes
its own only once the Pico has read it back with the right hash.
"""

import itertools
import math
import re
from collections.abc import Callable, Container, Mapping
from pathlib import PurePosixPath

from ..errors import UserError
from . import manifest
from .board import Board, flash_is_full

PACKAGE = "ninefold"
MODULE = re.compile(rf"{PACKAGE}(/\w+)+\.mpy")
BOOT = "boot.py"
MAIN = "main.py"
PARKED_MAIN = "ninefold-main.parked"
SCRATCH = "ninefold-flash.part"

BLOCK = 4096  # bytes; littlefs gives each file whole blocks, and each folder two
SPARE_BLOCKS = 4  # for saves and the log


class Install:
    """Looks the board over. Nothing changes until `run`."""

    def __init__(self, board: Board, files: Mapping[str, bytes]) -> None:
        self._board = board
        self._files = files
        self._sizes = board.survey(deep=PACKAGE)
        there = {path for path, size in self._sizes.items() if size is not None}
        self._old_list = board.read(manifest.NAME) if manifest.NAME in there else b""
        ours = manifest.parse(self._old_list)
        # These are ours by name, even if they are damaged or the list is lost.
        by_name = {path for path in there if MODULE.fullmatch(path)}
        present = board.digests(sorted(there & {*files, *by_name, *(path for path, _ in ours)}))
        self._plan = manifest.plan(files, present, ours | {(p, present[p]) for p in by_name})
        self._leftovers = sorted(there & {PARKED_MAIN, SCRATCH})

        self.copy = self._plan.copy
        self.stale = self._plan.stale
        # Someone else's files that are in the way, and the name that each would be kept under.
        self.backups = {path: unused_name(path, self._sizes) for path in self._in_the_way()}

    @property
    def bytes_to_copy(self) -> int:
        return sum(len(self._files[path]) for path in self.copy)

    @property
    def room_needed(self) -> int:
        """In bytes."""
        new = [blocks_for(len(self._files[path])) for path in self.copy]
        freed = [self._sizes.get(p) for p in self.copy + self.stale if p not in self.backups]
        blocks = (
            sum(new)
            - sum(size // BLOCK for size in freed if size)
            + 2 * len(self._missing_folders())
            + 2 * blocks_for(len(self._plan.interim))
            + max(new, default=0)  # a file and its replacement are both there for a moment
            + SPARE_BLOCKS
        )
        return blocks * BLOCK

    def check_room(self) -> None:
        """Refuse now, while the old firmware still works, rather than run out half way."""
        if self.copy and (free := self._board.free_bytes()) < self.room_needed:
            detail = f": {free // 1024} KB free, {self.room_needed // 1024} KB needed"
            raise flash_is_full(self._board.port, detail)

    def run(self, on_progress: Callable[[int], object]) -> None:
        """`on_progress` hears how many of `bytes_to_copy` have gone since it last heard."""
        board = self._board
        changing = bool(self.copy or self.stale or self.backups)
        for path in self._leftovers:
            board.remove(path)
        if changing:
            put(board, manifest.NAME, self._plan.interim)
        parked = changing and MAIN in self._sizes and MAIN not in self.backups
        if parked:
            board.rename(MAIN, PARKED_MAIN)

        for path in self.stale:
            board.remove(path)
            del self._sizes[path]
        for path, backup in self.backups.items():
            board.rename(path, backup)
            for gone in [path, *self._inside(path)]:
                del self._sizes[gone]
        self._remove_empty_folders()
        for folder in self._missing_folders():
            board.make_folder(folder)
        for path in sorted(self.copy, key=lambda path: path == MAIN):
            put(board, path, self._files[path], on_progress)

        if parked and MAIN in self.copy:
            board.remove(PARKED_MAIN)
        elif parked:
            board.rename(PARKED_MAIN, MAIN)
        final_list = manifest.render(manifest.entries(self._files))
        if final_list != (self._plan.interim if changing else self._old_list):
            put(board, manifest.NAME, final_list)

    def _in_the_way(self) -> list[str]:
        found = set(self._plan.foreign)
        if self._board.boot_hangs and BOOT in self._sizes:  # main.py would never get its turn
            found.add(BOOT)
        found |= {path for path in self._folders() if self._sizes.get(path) is not None}
        for path in self._files:
            name = path.removesuffix(".mpy")
            # An import tries a folder, then a .py file, and only then our .mpy file.
            if name != path and f"{name}.py" in self._sizes:
                found.add(f"{name}.py")
            found |= {folder for folder in (name, path) if self._is_foreign_folder(folder)}
        return sorted(path for path in found if not found & parents(path))

    def _is_foreign_folder(self, path: str) -> bool:
        if self._sizes.get(path, 0) is not None:
            return False
        files = [p for p in self._inside(path) if self._sizes[p] is not None]
        return not path.startswith(f"{PACKAGE}/") or not set(files) <= set(self.stale)

    def _inside(self, folder: str) -> list[str]:
        return [path for path in self._sizes if path.startswith(f"{folder}/")]

    def _folders(self) -> set[str]:
        return {folder for path in self._files for folder in parents(path)}

    def _missing_folders(self) -> list[str]:
        return sorted(path for path in self._folders() if self._sizes.get(path, 0) is not None)

    def _remove_empty_folders(self) -> None:
        for path in sorted(set(self._inside(PACKAGE)) - self._folders(), reverse=True):
            if self._sizes[path] is None and not self._inside(path):
                self._board.remove_folder(path)
                del self._sizes[path]


def put(
    board: Board, path: str, content: bytes, on_progress: Callable[[int], object] = lambda _: None
) -> None:
    board.write(SCRATCH, content, on_progress)
    if board.digests([SCRATCH])[SCRATCH] != manifest.digest(content):
        raise UserError(
            f"{path} was damaged on its way to the Pico. Run the command again. If it happens "
            "again, try another cable, and then another Pico."
        )
    board.rename(SCRATCH, path)


def unused_name(path: str, taken: Container[str]) -> str:
    names = (f"{path}.bak{number if number > 1 else ''}" for number in itertools.count(1))
    return next(name for name in names if name not in taken)


def parents(path: str) -> set[str]:
    return {str(parent) for parent in PurePosixPath(path).parents[:-1]}


def blocks_for(size: int) -> int:
    return math.ceil(size / (BLOCK - 8))  # a block also holds links to earlier ones
