"""MicroPython's littlefs partition, written and read from outside the chip."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from littlefs import LittleFS, UserContext

START = 0xA0000  # bytes into the flash
BLOCK_SIZE = 4096
BLOCK_COUNT = 352
END = START + BLOCK_SIZE * BLOCK_COUNT


def pack(files: Mapping[str, bytes]) -> bytes:
    """A freshly formatted partition that holds `files`."""
    partition = bytearray(b"\xff" * (END - START))
    volume = _volume(UserContext(buffer=partition))
    volume.format()
    volume.mount()
    for path, content in sorted(files.items()):
        if "/" in path:
            volume.makedirs(str(PurePosixPath(path).parent), exist_ok=True)
        with volume.open(path, "wb") as file:
            file.write(content)
    volume.unmount()
    return bytes(partition)


def unpack(partition: bytes) -> dict[str, bytes]:
    """Every file in the partition, by its path from the root."""
    volume = _volume(UserContext(buffer=bytearray(partition)))
    volume.mount()
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with volume.open(path, "rb") as file:
                files[path] = bytes(file.read())
    return files


def _volume(flash: UserContext) -> LittleFS:
    return LittleFS(
        context=flash,
        mount=False,
        block_size=BLOCK_SIZE,
        block_count=BLOCK_COUNT,
        read_size=32,
        prog_size=256,
        cache_size=1024,  # as MicroPython mounts it: this decides which files are kept inline
    )
