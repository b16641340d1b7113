"""Stops whatever a Pico is running, and leaves it at the raw REPL with a fresh heap.

mpremote sends one Ctrl-C, which a bare `except:` swallows. Then it restarts MicroPython, and waits
in vain if boot.py never ends.
"""

import time

from mpremote.transport_serial import SerialTransport
from serial import SerialTimeoutException

from ..errors import UserError
from . import ports

INTERRUPT = b"\x03"
ENTER_RAW_REPL = b"\r\x01"
SOFT_RESET = b"\x04"
BANNER = b"raw REPL; CTRL-B to exit\r\n"

BURST = 32
RETRY_SECONDS = 0.5
BOOT_SECONDS = 10  # a boot.py that takes longer is taken never to end


def break_in(transport: SerialTransport, port: str, patience: float) -> bool:
    """Returns whether boot.py had to be interrupted too."""
    line = _Line(transport, port, patience)
    transport.serial.write(b"\r" + INTERRUPT + ENTER_RAW_REPL)
    if not line.hears(BANNER, RETRY_SECONDS):
        line.insist(ENTER_RAW_REPL)
    transport.serial.write(SOFT_RESET)
    if not line.hears(b"soft reboot\r\n", patience):
        raise line.no_answer()
    if line.hears(BANNER, BOOT_SECONDS):
        return False
    line.insist()
    return b"KeyboardInterrupt" in line.heard


class _Line:
    def __init__(self, transport: SerialTransport, port: str, patience: float) -> None:
        self._transport = transport
        self._port = port
        self._patience = patience
        self.heard = b""
        transport.serial.write_timeout = patience  # a program that ignores Ctrl-C stops reading

    def hears(self, ending: bytes, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        serial = self._transport.serial
        while time.monotonic() < deadline:
            if serial.in_waiting:
                self.heard = self.heard[-1000:] + serial.read(1)
                if self.heard.endswith(ending):
                    return True
            else:
                time.sleep(0.005)
        return False

    def insist(self, then: bytes = b"") -> None:
        """Send bursts of Ctrl-C, so that one may land while the one before is being caught."""
        deadline = time.monotonic() + self._patience
        serial = self._transport.serial
        self.heard = self.heard[-len(BANNER) :]
        while time.monotonic() < deadline:
            try:
                for _ in range(BURST):
                    serial.write(INTERRUPT)  # singly, since all in one packet count as one
                serial.write(then)
            except SerialTimeoutException:
                break
            if self.hears(BANNER, RETRY_SECONDS):
                return
        serial.reset_output_buffer()  # or closing the port would wait for it to empty
        raise self.no_answer()

    def no_answer(self) -> UserError:
        if b"CircuitPython" in self.heard:
            return ports.runs_circuitpython(self._port)
        return UserError(
            f"the board on {self._port} does not answer as MicroPython. Close any other program "
            "that has the port open. If it is a Ninefold, hold Menu while you plug it in, let go, "
            "and try again. If it has no MicroPython, hold BOOTSEL instead, and run "
            f"`ninefold flash`. If its program cannot be stopped, {ports.ERASE}."
        )
