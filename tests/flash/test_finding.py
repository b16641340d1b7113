"""Each way of failing to reach a Pico gets one line that says what to do."""

import errno
import os
import re
import socket
import sys

import pytest
import serial

from ninefold_tools.errors import UserError
from ninefold_tools.pico import board, ports
from ninefold_tools.pico.runtime import Runtime, architecture

ARDUINO = (0x2341, 0x0043)
DEBUG_PROBE = (0x2E8A, 0x000C)


@pytest.mark.parametrize("command", ["flash", "log"])
def test_no_board(refusal, computer, command):
    computer.plug_in("modem", ARDUINO)
    message = refusal(command)
    assert "no Pico was found" in message and "--erase" in message


def test_two_boards(refusal, computer):
    computer.plug_in("first")
    computer.plug_in("second")
    assert "2 Picos, on first and second. Choose one, as in --port first" in refusal("flash")


@pytest.mark.parametrize("product", [0x1002, 0x101F, 0x1020])
def test_a_clone_is_known_by_its_usb_id(computer, product):
    computer.plug_in("probe", DEBUG_PROBE)
    computer.plug_in("clone", (0x2E8A, product))
    assert ports.choose(None) == "clone"


def test_circuitpython_is_known_by_its_usb_id(refusal, computer):
    computer.plug_in("first", (0x239A, 0x80F4))
    assert "runs CircuitPython" in refusal("flash")


def test_a_pico_with_a_c_program(refusal, computer):
    computer.plug_in("first", (0x2E8A, 0x000A))
    assert "does not run MicroPython. Unplug it, hold its BOOTSEL" in refusal("flash")


@pytest.mark.parametrize("given", [None, "auto", "pico", "port:pico", r"\\.\pico", "id:E661A4"])
def test_the_pico_is_picked_from_among_other_devices(computer, given):
    computer.plug_in("arduino", ARDUINO)
    computer.plug_in("built-in", (None, None))
    computer.plug_in("pico", serial_number="e661a4")
    computer.plug_in("probe", DEBUG_PROBE)
    assert ports.choose(given) == "pico"


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("id:123", "no board has the serial number 123"),
        ("", "--port is empty"),
        ("sokcet://127.0.0.1:1", "looks like socket://HOST:PORT"),
        ("socket://127.0.0.1", "looks like socket://HOST:PORT"),
    ],
)
def test_a_mistyped_port(refusal, given, message):
    assert message in refusal("flash", "--port", given)


def test_a_port_that_does_not_exist(refusal, tmp_path):
    assert "there is no port" in refusal("flash", "--port", tmp_path / "ttyACM0")


def test_a_name_that_mpremote_on_windows_takes_for_a_bad_pattern(refusal, monkeypatch):
    monkeypatch.setattr(board, "SerialTransport", lambda port, **_: re.compile(port))
    assert "there is no port COM3(" in refusal("flash", "--port", "COM3(")


def test_a_socket_with_no_listener(refusal, dead_address):
    assert "nothing is listening" in refusal("flash", "--port", f"socket://{dead_address}")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_busy_port(refusal):
    ends = os.openpty()
    with open(ends[0]), open(ends[1]), serial.Serial(os.ttyname(ends[1]), exclusive=True) as held:
        assert "in use by another program" in refusal("flash", "--port", held.port)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        ((errno.EACCES, "could not open port"), "no permission to open pico"),
        (("port 'pico': PermissionError(13, 'Zugriff verweigert', None, 5)",), "in use by another"),
        (("port 'pico': FileNotFoundError(2, 'Introuvable.', None, 2)",), "there is no port pico"),
        (("port 'pico': PermissionError(13, 'Not functioning.', None, 31)",), "Not functioning"),
    ],
)
def test_a_port_that_the_system_refuses(refusal, monkeypatch, error, message):
    def refuse(*args, **kwargs):
        raise serial.SerialException(*error)

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    assert message in refusal("flash", "--port", "pico")


def test_a_device_that_never_answers(ninefold, monkeypatch):
    monkeypatch.setattr(board, "PATIENCE", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        result = ninefold("flash", "--port", f"socket://127.0.0.1:{silent.getsockname()[1]}")
    assert (result.status, result.out) == (1, "")
    assert "does not answer as MicroPython" in result.err
    assert "`ninefold flash --erase`" in result.err


def mpy(version, sub_version, arch):
    return version | sub_version << 8 | arch << 10


@pytest.mark.parametrize(
    ("runtime", "message"),
    [
        (("circuitpython", (9, 2, 1), "RP2040", mpy(6, 3, 0)), "runs CircuitPython"),
        (("micropython", (1, 28, 0), "esp32", mpy(6, 3, 10)), "not a Raspberry Pi Pico.*esp32"),
        (("micropython", (1, 18, 0), "rp2", 0), "1.18.0 on pico is too old.*BOOTSEL"),
        (("micropython", (1, 22, 2), "rp2", mpy(6, 2, 4)), "1.22.2 on pico is too old.*BOOTSEL"),
        (("micropython", (2, 0, 0), "rp2", mpy(7, 0, 4)), "2.0.0 on pico is too new.*BOOTSEL"),
        (("micropython", (1, 22, 2), "rp2", mpy(6, 2, 4), "Pico W"), "keeps the board's files"),
        (("micropython", (2, 0, 0), "rp2", mpy(7, 0, 7), "RP2350"), "flash --image FILE`"),
        (("micropython", (1, 28, 0), "rp2", mpy(6, 3, 11)), "cannot run the engine's ARM code"),
    ],
)
def test_the_wrong_python(runtime, message):
    with pytest.raises(UserError, match=message):
        architecture(Runtime(*runtime), "pico")


def test_too_little_heap_is_refused_before_any_change(ninefold, refusal, memory_board):
    plain = memory_board.runtime
    memory_board.runtime = plain._replace(machine="Pico W with RP2040", heap=plain.heap - 40_256)
    message = refusal("flash")
    assert "205,440 bytes of heap" in message and "BOOTSEL" in message
    assert memory_board.changes == 0
    memory_board.runtime = plain._replace(heap=plain.heap - 3_000)  # as another build may have
    assert ninefold("flash").status == 0


def test_a_pico_2_gets_its_own_machine_code(ninefold, memory_board, built):
    runtime = Runtime("micropython", (1, 28, 0), "rp2", mpy(6, 3, 7))
    memory_board.architecture = architecture(runtime, "pico")
    assert ninefold("flash").status == 0
    native = [path for path in built if path.endswith(".mpy") and built[path][2] >> 2 == 4]
    assert {memory_board.files[path][2] >> 2 for path in native} == {7}
