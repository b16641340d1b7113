"""The Pico's flash, as a folder."""

import io
import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO, Self

from ninefold.config import CONFIG_FILE, GAMES_FILE, LOG_FILE, SAVE_FILE

from .littlefs_times import SECTOR_BYTES, Littlefs, sectors

SECTORS = 352
FIRMWARE_SECTORS = 60
ENOENT, EIO, ENOSPC = 2, 5, 28  # as MicroPython numbers them. A browser's Python has other numbers.


class Flash:
    """As in littlefs, a file changes all at once, when it is closed.

    The config is served from memory, so that one run's changes do not linger in the folder.
    The folder may hold any other files of the user's, which take up none of the flash.
    """

    littlefs: Littlefs  # the chip fits it, since it spends the chip's time

    def __init__(self, folder: Path, changes: Mapping[str, object]) -> None:
        self.folder = folder
        self.writable = True  # False stands for a worn-out flash, or one without a byte of room
        self.writes = 0
        self._room = SECTORS - FIRMWARE_SECTORS
        self._own = {SAVE_FILE, GAMES_FILE, LOG_FILE}  # and whatever else the firmware writes
        self._config = json.dumps(dict(changes)).encode() if changes else None

    def fill(self, free_sectors: int = 0) -> None:
        """Let other programs' files take all the rest. A file of 512 bytes or less needs none."""
        self._room += free_sectors - self._free()

    def open(self, name: str, mode: str) -> "IO[bytes] | _Draft":
        path = self.folder / name
        if name == CONFIG_FILE and self._config:
            return io.BytesIO(self._config)
        if "r" in mode:
            try:
                return path.open(mode)
            except FileNotFoundError as error:
                raise OSError(ENOENT, error.strerror) from error
        self.littlefs.find()
        self._begin_write()
        self.writes += 1
        self._own.add(name)
        if not path.is_file():
            self.littlefs.commit()
            path.write_bytes(b"")
        kept = path.read_bytes() if "a" in mode else b""
        return _Draft(lambda added: self._store(path, kept, added))

    def rename(self, old: str, new: str) -> None:
        size = self.stat(old)[6]
        self._begin_write()
        self.littlefs.rename(size)
        (self.folder / old).replace(self.folder / new)
        self._own.add(new)

    def remove(self, name: str) -> None:
        self.stat(name)
        self._begin_write()
        self.littlefs.find()
        self.littlefs.commit()
        (self.folder / name).unlink()

    def listdir(self) -> list[str]:
        return os.listdir(self.folder) if self.folder.exists() else []

    def stat(self, name: str) -> tuple[int, ...]:
        path = self.folder / name
        return (0x4000 if path.is_dir() else 0x8000, 0, 0, 0, 0, 0, path.stat().st_size, 0, 0, 0)

    def statvfs(self, _: str) -> tuple[int, ...]:
        free = self._free()
        return (SECTOR_BYTES, SECTOR_BYTES, SECTORS, free, free, 0, 0, 0, 0, 255)

    def _free(self) -> int:
        names = self._own.intersection(self.listdir())
        return max(0, self._room - sum(sectors(self.stat(name)[6]) for name in names))

    def _store(self, path: Path, kept: bytes, added: bytes) -> None:
        size = len(kept) + len(added)
        self._begin_write()
        if sectors(size) and sectors(size) - len(kept) // SECTOR_BYTES > self._free():
            raise OSError(ENOSPC, "no space left on the flash")
        self.littlefs.write(size, len(kept))
        draft = path.with_name(f".{path.name}")  # the computer's disk may fill up too
        try:
            draft.write_bytes(kept + added)
            draft.replace(path)
        except OSError as error:  # to the firmware a fault: for a full flash it would drop games
            raise OSError(EIO, error.strerror) from error
        finally:
            draft.unlink(missing_ok=True)

    def _begin_write(self) -> None:
        if not self.writable:
            raise OSError(ENOSPC, "no space left on the flash")
        self.folder.mkdir(parents=True, exist_ok=True)


class _Draft:
    """A file that is open for writing. One that is never closed is never stored."""

    def __init__(self, store: Callable[[bytes], None]) -> None:
        self._store = store
        self._data = bytearray()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def write(self, data: bytes | str) -> int:
        added = data.encode() if isinstance(data, str) else data
        self._data += added
        return len(added)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._store(bytes(self._data))
