"""A Pico in BOOTSEL mode, where it is a drive that takes a UF2 file."""

import errno
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from psutil import disk_partitions

from ..errors import UserError
from . import ports

CHIPS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}  # by the drive's Board-ID, which is its label
FAT = ("vfat", "msdos", "lifs", "FAT")  # as Linux, macOS, macOS 13 and Windows call its filesystem
INFO = "INFO_UF2.TXT"
LABELS = Path("/dev/disk/by-label")

MOUNT_SECONDS = 15
BOOT_SECONDS = 30  # Windows may have to find a driver first
POLL_SECONDS = 0.5


class Drive(NamedTuple):
    path: Path
    chip: str


def drives() -> list[Drive]:
    return [found for found in _survey() if isinstance(found, Drive)]


def wait(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() >= deadline:
            return False
        time.sleep(POLL_SECONDS)
    return True


def check_none_hidden() -> None:
    """Say why, if there is a Pico's drive that we cannot look into."""
    for found in _survey():
        if isinstance(found, UserError):
            raise found
    for label in CHIPS:  # Linux without a desktop sees the drive, and leaves it at that
        if (LABELS / label).exists():
            raise UserError(
                "a Pico is in BOOTSEL mode, but its drive is not mounted. Run "
                f"`udisksctl mount -b {LABELS / label}`, and try again."
            )


def install(image: bytes, drive: Drive) -> str:
    """Copy `image` to the drive, and return the port on which the Pico comes back."""
    before = set(ports.micropython_ports())
    problem = f"MicroPython was copied to {drive.path}, but the Pico has not come back"
    try:
        with (drive.path / "micropython.uf2").open("wb") as file:
            file.write(image)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        if error.filename or error.errno in (errno.ENOSPC, errno.EROFS):
            raise _refused("write to", drive.path, error) from None
        # Perhaps no fault: the drive vanishes as the last block arrives, and some systems object.
        problem = f"copying MicroPython to {drive.path} failed: {error.strerror}"
    if not wait(lambda: set(ports.micropython_ports()) - before, BOOT_SECONDS):
        raise UserError(
            f"{problem}. Unplug the Pico, plug it in without BOOTSEL, and run `ninefold flash`, "
            "with --port if the image is another maker's. If that finds no Pico, its old files "
            f"are to blame: {ports.ERASE}."
        )
    port = min(set(ports.micropython_ports()) - before)
    time.sleep(POLL_SECONDS)  # its permissions are set a moment after it appears
    return port


def _survey() -> Iterator[Drive | UserError]:
    # macOS 13 lists the drive only among all. On Windows, that would wait for network drives.
    partitions = disk_partitions(all=sys.platform != "win32")
    mounts = {mount.device: mount for mount in partitions if mount.fstype in FAT}
    labelled = {str((LABELS / label).resolve()) for label in CHIPS}
    for device, mount in mounts.items():
        path = Path(mount.mountpoint)
        try:
            info = (path / INFO).read_text(encoding="ascii", errors="replace")
        except FileNotFoundError:
            continue
        except OSError as error:
            # Other drives may be closed to us too, as the EFI partition is.
            if (
                device in labelled
                or path.name.startswith(tuple(CHIPS))
                or "removable" in mount.opts
            ):
                yield _refused("read", path, error)
            continue
        board = re.search(r"^Board-ID: (\S+)", info, re.MULTILINE)
        if board and board[1] in CHIPS:
            yield Drive(path, CHIPS[board[1]])


def _refused(action: str, path: Path, error: OSError) -> UserError:
    return UserError(
        f"cannot {action} the drive {path}: {error.strerror}. Let this program use removable "
        "drives. Or copy MicroPython to the drive yourself, and then run `ninefold flash`. "
        "`ninefold image` says where its file is, and a Pico 2 needs its own."
    )
