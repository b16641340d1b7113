"""One RP2040 from power-on to power-off: its clock, its resets and its USB serial port."""

import operator
from collections.abc import Callable

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.rp2040 import RP2040
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from .fast_registers import speed_up_registers

BUS_METHODS = [f"{access}_uint{bits}" for access in ("read", "write") for bits in (8, 16, 32)]

WATCHDOG_CTRL = 0x00
WATCHDOG_REASON = 0x08
WATCHDOG_TIMED_OUT = 1


class Chip:
    """`program` fills the flash before the chip starts.

    `on_reset` hears why it restarted: "watchdog", or "software" for `machine.reset`.
    """

    # rp2040py's loop reads `stopped` once an instruction, and a slot is the quickest to read.
    __slots__ = ("_deadline", "_on_reset", "_pio", "clock", "rp2040", "stopped")

    def __init__(self, program: Callable[[RP2040], None], on_reset: Callable[[str], None]) -> None:
        self.rp2040 = RP2040()
        self.rp2040.logger = ConsoleLogger(LogLevel.ERROR)
        self.rp2040.load_bootrom(BOOTROM_B1)
        program(self.rp2040)
        self.rp2040.watchdog.on_watchdog_trigger = self._reset
        self.rp2040.leave_reset()
        # The board has no use for PIO, and polling both blocks costs as much as an instruction.
        self._pio, self.rp2040.pio = self.rp2040.pio, []
        # The compiled core looks these up on every memory access, to see whether they have been
        # overridden. Finding them already bound doubles the emulator's speed.
        for name in BUS_METHODS:
            setattr(self.rp2040, name, getattr(self.rp2040, name))
        # A hook on every call instruction: give it a no-op that is not written in Python.
        self.rp2040.core.bl_taken = operator.is_  # type: ignore[assignment]
        speed_up_registers(self.rp2040)
        self._on_reset = on_reset
        self.clock = self.rp2040.clock
        self.stopped = True
        self._deadline = self.clock.create_alarm(self.stop)

    def run(self, ms: float) -> None:
        """Run for `ms` of emulated time, or until something calls `stop`."""
        # An idle chip jumps straight to its next alarm, so only an alarm can stop it on time.
        self._deadline.schedule(ms * 1e6)
        self.stopped = False
        while not self.stopped:
            execute_batch(self, 1)  # type: ignore[arg-type]
        self._deadline.cancel()

    def stop(self) -> None:
        self.stopped = True

    def _reset(self) -> None:
        watchdog = self.rp2040.watchdog
        timed_out = watchdog.read_uint32(WATCHDOG_REASON) == WATCHDOG_TIMED_OUT
        watchdog.write_uint32(WATCHDOG_CTRL, 0)  # a reset disarms it, which rp2040py omits
        self.rp2040.pio = self._pio
        self.rp2040.enter_reset(from_watchdog=True)
        self.rp2040.leave_reset()
        self.rp2040.pio = []
        self._on_reset("watchdog" if timed_out else "software")


class UsbSerial:
    """The computer's end of the cable. `on_data` gets whatever the chip prints."""

    def __init__(self, chip: Chip, on_data: Callable[[bytes], None]) -> None:
        self.connected = False
        self._usb = chip.rp2040.usb_ctrl
        self._unsent = bytearray()
        self._waiting_read: tuple[int, int] | None = None  # endpoint, size
        self._port = USBCDC(self._usb)
        self._port.on_serial_data = lambda data: on_data(bytes(data))
        self._port.on_device_connected = self._connect
        # rp2040py answers an idle read with an empty packet, and the storm of interrupts that
        # follows makes bytecode four times too slow. A real host stays silent until it has data.
        self._usb.on_endpoint_read = self._hold_read
        self._untaken: list[int] | None = None  # endpoints with a packet, while we do not read
        self._finish = self._usb._indicate_buffer_ready
        self._usb._indicate_buffer_ready = self._finish_or_hold  # type: ignore[method-assign]

    def read(self, reading: bool) -> None:
        """Whether we take the chip's packets. If not, its buffer fills and its prints wait."""
        untaken, self._untaken = self._untaken or [], None if reading else []
        for endpoint in untaken:
            self._finish_or_hold(endpoint, False)

    def write(self, data: bytes) -> None:
        self._unsent += data
        self._deliver()

    def disconnect(self) -> None:
        """The chip has reset, and so has dropped off the bus."""
        self.connected = False
        self._waiting_read = None
        self._unsent.clear()

    def _finish_or_hold(self, endpoint: int, out: bool) -> None:
        if self._untaken is None or out or endpoint == 0:
            self._finish(endpoint, out)
        else:
            self._untaken.append(endpoint)

    def _connect(self) -> None:
        self.connected = True
        self._deliver()

    def _hold_read(self, endpoint: int, size: int) -> None:
        if endpoint != 0:
            self._waiting_read = endpoint, size
            self._deliver()

    def _deliver(self) -> None:
        if self.connected and self._unsent and self._waiting_read:
            (endpoint, size), self._waiting_read = self._waiting_read, None
            # Each Ctrl-C ends a packet, as when it is typed. The chip counts one to a packet.
            size = self._unsent.find(b"\x03", 0, size) + 1 or size
            packet, self._unsent = self._unsent[:size], self._unsent[size:]
            self._usb.endpoint_read_done(endpoint, packet)
