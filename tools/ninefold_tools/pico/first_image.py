"""Gives MicroPython to a Pico that has none, or whose own cannot be reached."""

from pathlib import Path

from ..errors import UserError
from ..question import confirm
from . import bootsel, download, ports, runtime, uf2

HAND_SECONDS = 60  # to unplug a Pico, and plug it in with the button held


def find(needed_by: str | None) -> bootsel.Drive | None:
    """The Pico in BOOTSEL mode, if there is one. The option `needed_by` cannot do without it."""

    def there() -> bool:
        return bool(bootsel.drives() or (not needed_by and ports.any_pico()))

    if not there():
        when = "Hold" if needed_by else "If it has no MicroPython, hold"
        print(f"Waiting for a Pico. {when} BOOTSEL as you plug it in.", flush=True)
        if not bootsel.wait(there, HAND_SECONDS if needed_by else bootsel.MOUNT_SECONDS):
            bootsel.check_none_hidden()
    drives = bootsel.drives()
    running = [] if needed_by else ports.micropython_ports()
    if len(drives) > 1:
        where = " and ".join(str(drive.path) for drive in drives)
        raise UserError(f"there are Picos in BOOTSEL mode at {where}. Unplug all but one.")
    if drives and running:
        raise UserError(
            f"there is a Pico on {running[0]}, and another in BOOTSEL mode at {drives[0].path}. "
            f"Unplug one, or choose the first with --port {running[0]}."
        )
    if needed_by and not drives:
        raise UserError(
            f"{needed_by} needs a Pico in BOOTSEL mode, and there is none. Hold its BOOTSEL button "
            "while you plug it in."
        )
    return drives[0] if drives else None


def require_rp2040(drive: bootsel.Drive, erase: bool = False) -> None:
    """The only image that we fetch is the RP2040's."""
    if drive.chip != "RP2040":
        raise UserError(
            f"the board at {drive.path} is a Pico 2, which needs its own MicroPython. "
            f"{runtime.PICO_2_ADVICE}{' with --erase' if erase else ''}."
        )


def install_micropython(
    drive: bootsel.Drive, file: Path | None = None, erase: bool = False, ask: bool = True
) -> str:
    """Install `file`, or else the official image, and return the port that the Pico then has."""
    if file is None:
        require_rp2040(drive, erase)
        file = download.fetch()
    pages = uf2.read_micropython(file, drive.chip)
    if erase:
        if ask:
            confirm("Erase all its files, with any saved games and config?")
        print(f"Erasing, which takes some minutes, and installing {file.name}", flush=True)
        return bootsel.install(uf2.with_wipe(pages, drive.chip), drive)
    if ask and drive.chip == "RP2040" and uf2.covers_files(pages):
        confirm(
            f"{file.name} overwrites the place where the plain Pico's MicroPython keeps files. "
            "If the board has that now, they are lost, with any saved games. Go on?"
        )
    print(f"Installing {file.name}", flush=True)
    return bootsel.install(file.read_bytes(), drive)
