"""Finds the Pico among this computer's serial ports, and says why a port will not open."""

import errno
import re
import sys

import serial
from serial.tools.list_ports import comports

from ..errors import UserError

RASPBERRY_PI = 0x2E8A
MICROPYTHON = (RASPBERRY_PI, 0x0005)
# Raspberry Pi gives out these product IDs to other makers' boards, and keeps the lower ones.
CLONES = range(0x1000, 0x2000)
# The Pico, Pico W, Pico 2 and Pico 2 W.
CIRCUITPYTHON = {(0x239A, 0x80F4), (0x239A, 0x8120), (RASPBERRY_PI, 0x000B), (0x239A, 0x8162)}
# A C or Arduino program on an RP2040 or an RP2350.
OTHER_PROGRAM = {(RASPBERRY_PI, 0x000A), (RASPBERRY_PI, 0x0009)}

# On Windows pyserial keeps no code, but its message ends with the system's error and its number.
WINDOWS_ERROR = re.compile(r"Error\(.*, (\d+)\)$")
# A port to which Windows denies access is one that is in use.
WINDOWS_CODES = {2: errno.ENOENT, 3: errno.ENOENT, 5: errno.EBUSY, 32: errno.EBUSY}
DEVICE_PREFIX = "\\\\.\\"  # as in \\.\COM10. pyserial adds it where it is needed.

HOLD_BOOTSEL = "Unplug it, hold its BOOTSEL button while you plug it in, and run `ninefold flash`"
ERASE = "run `ninefold flash --erase`, which loses every file on it"
SEARCH = "Give --port auto to search for the Pico."


def micropython_ports() -> list[str]:
    return _ports_of({MICROPYTHON} | {(RASPBERRY_PI, product) for product in CLONES})


def any_pico() -> bool:
    return bool(micropython_ports() or _ports_of(CIRCUITPYTHON | OTHER_PROGRAM))


def choose(port: str | None) -> str:
    """The port that the user gave, or else the only Pico's. No other device is ever opened."""
    if port is not None:
        return _by_name(port)
    found = micropython_ports()
    if len(found) == 1:
        return found[0]
    if found:
        raise UserError(
            f"there are {len(found)} Picos, on {' and '.join(found)}. "
            f"Choose one, as in --port {found[0]}, or unplug the rest."
        )
    if found := _ports_of(CIRCUITPYTHON):
        raise runs_circuitpython(found[0])
    if found := _ports_of(OTHER_PROGRAM):
        raise UserError(
            f"the Pico on {found[0]} does not run MicroPython. {HOLD_BOOTSEL} to replace "
            "its program."
        )
    raise UserError(
        "no Pico was found. Plug it in with a cable that carries data, as some only charge. "
        "If it has no MicroPython yet, hold its BOOTSEL button while you plug it in, and run "
        "`ninefold flash`. If it is another maker's board, name it with --port. A boot.py that "
        f"never ends can also hide it: then {ERASE}."
    )


def runs_circuitpython(port: str) -> UserError:
    return UserError(
        f"the board on {port} runs CircuitPython, and Ninefold needs MicroPython. "
        f"Copy what you want to keep from its CIRCUITPY drive. {HOLD_BOOTSEL}."
    )


def no_such_port(port: str) -> UserError:
    return UserError(f"there is no port {port}. {SEARCH}")


def why_closed(port: str) -> UserError:
    """mpremote only says that it failed, so try again to hear the reason."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        return explain(port, error)
    return explain(port, OSError(errno.EBUSY, "busy a moment ago"))


def explain(port: str, error: Exception) -> UserError:
    code = getattr(error, "errno", None)
    if code is None and (windows := WINDOWS_ERROR.search(str(error))):
        code = WINDOWS_CODES.get(int(windows[1]))
    if code in (errno.EBUSY, errno.EAGAIN):
        return UserError(
            f"{port} is in use by another program. Close Thonny, mpremote or any serial "
            "terminal, and try again."
        )
    if code in (errno.EACCES, errno.EPERM):
        advice = "Ask for access to it."
        if sys.platform == "linux":
            advice = (
                "Join the group that owns it, with `sudo usermod -aG dialout $USER` (the group "
                "is uucp on Arch), then log out and in."
            )
        return UserError(f"you have no permission to open {port}. {advice}")
    if code == errno.ENOENT:
        return no_such_port(port)
    if isinstance(error.__context__, ConnectionRefusedError):
        return UserError(f"nothing is listening at {port}. Start it, or check the port number.")
    if "://" in port and not isinstance(error.__context__, OSError):
        return UserError(f"cannot use {port}. A network port looks like socket://HOST:PORT.")
    return UserError(f"cannot open {port} as a serial port ({error}). Check --port.")


def _ports_of(usb_ids: set[tuple[int, int]]) -> list[str]:
    return sorted(port.device for port in comports() if (port.vid, port.pid) in usb_ids)


def _by_name(name: str) -> str:
    """Takes the same spellings as `mpremote connect`."""
    if name == "auto":
        return choose(None)
    if not name.strip():
        raise UserError(f"--port is empty. {SEARCH}")
    if not name.startswith("id:"):
        return name.removeprefix("port:").removeprefix(DEVICE_PREFIX)
    number = name.removeprefix("id:")
    for port in comports():
        if (port.serial_number or "").lower() == number.lower():
            return str(port.device)
    raise UserError(f"no board has the serial number {number}. `mpremote devs` lists them.")
