"""The emulated board itself, since every figure measured on it rests on these."""

import json

import pytest

from ninefold.config import CONFIG_FILE, HINT, MENU, Config
from ninefold_sim.virtual.chip import Chip
from ninefold_sim.virtual.flash import Flash


def test_a_script_prints_line_by_line_and_its_exception_is_raised(new_pico):
    from ninefold_sim.emulator import ScriptError

    pico, lines = new_pico(), []
    assert pico.exec("print(1)\nprint('>')", on_output=lines.append) == "1\n>\n"
    assert lines == ["1\n", ">\n"]
    with pytest.raises(ScriptError, match="ZeroDivisionError"):
        pico.exec("1 // 0")


def test_time_is_counted_in_cycles_and_usb_steals_none(new_pico):
    script = """
import time
@micropython.asm_thumb
def spin(r0):
    label(again)
    sub(r0, 1)
    bne(again)
start = time.ticks_us()
spin(1_000_000)
print(time.ticks_diff(time.ticks_us(), start))
"""
    # One cycle to subtract and two to branch, at 125 MHz.
    assert int(new_pico().exec(script)) == pytest.approx(3 * 1_000_000 / 125, rel=0.01)


def test_diodes_keep_three_held_keys_from_ghosting_a_fourth(new_pico):
    pico = new_pico()
    for key in (0, 1, 9, MENU):
        pico.hold(key)
    script = """
from machine import Pin
rows = [Pin(n, Pin.OUT, value=1) for n in range(10)]
columns = [Pin(10 + n, Pin.IN, Pin.PULL_UP) for n in range(9)]
for r, row in enumerate(rows):
    row(0)
    print(*["%d,%d" % (r, c) for c, column in enumerate(columns) if not column()])
    row(1)
"""
    assert pico.exec(script).split() == ["0,0", "0,1", "1,0", "9,3"]


def test_the_led_wire_is_decoded_by_key_as_the_config_says(new_pico):
    script = """
import machine, time
machine.bitstream(machine.Pin(22, machine.Pin.OUT), 0, (300, 900, 700, 500), bytes(range(252)))
time.sleep_ms(1)
"""
    pico = new_pico({CONFIG_FILE: json.dumps({"led_pin": 22}).encode()})
    pico.exec(script)
    assert len(pico.frames) == 1
    assert [pico.lights[key] for key in (0, 17, HINT)] == [(1, 0, 2), (28, 27, 29), (244, 243, 245)]


def test_the_piezo_is_heard_with_its_pitches_and_their_lengths(new_pico):
    script = """
import machine, time
piezo = machine.PWM(machine.Pin(20), freq=440, duty_u16=32768)
time.sleep_ms(50)
piezo.freq(880)
time.sleep_ms(50)
piezo.duty_u16(0)
time.sleep_ms(50)
"""
    pico = new_pico()
    pico.exec(script)
    assert [tone.hz for tone in pico.tones] == [440, 880, 0]
    assert pico.tones[2].ms - pico.tones[0].ms == pytest.approx(100, abs=5)


def test_files_outlive_a_power_cut_and_scratch_registers_only_a_watchdog_reset(new_pico):
    pico = new_pico({"a/given": b"in"})
    peek = "import machine\nprint(machine.mem32[0x4005800C])"
    pico.exec("with open('made', 'w') as file: file.write('out')")
    pico.exec("import machine\nmachine.mem32[0x4005800C] = 7\nmachine.WDT(timeout=50)")
    pico.advance(500)
    assert (pico.resets, pico.exec(peek)) == (["watchdog"], "7\n")
    pico.power_cycle()
    assert pico.exec(peek) == "0\n"
    assert pico.files() == {"a/given": b"in", "made": b"out"}


def test_the_firmwares_pulses_suit_both_the_sk6812_and_the_ws2812b(pico):
    pico.run_until(lambda: pico.frames)
    zeros = {(high, low) for high, low in pico.pulses if high < 500}
    ones = pico.pulses - zeros
    assert zeros and ones
    assert all(220 <= high <= 380 and 800 <= low <= 1600 for high, low in zeros), zeros
    assert all(580 <= high <= 750 and 580 <= low <= 1600 for high, low in ones), ones
    assert min(high + low for high, low in pico.pulses) >= 1200


def test_the_tile_has_twelve_leds_and_a_key_for_each_big_square(new_pico, tmp_path):
    script = """
rows = [machine.Pin(n, machine.Pin.OUT, value=n != 2) for n in range(10)]
columns = [machine.Pin(10 + n, machine.Pin.IN, machine.Pin.PULL_UP) for n in range(9)]
time.sleep_ms(10)
print([n for n, column in enumerate(columns) if not column()])
machine.bitstream(machine.Pin(19, machine.Pin.OUT), 0, (300, 1050, 700, 650), b"\\x01" * 36)
time.sleep_ms(1)
"""
    tile, printed = {"board": "tile"}, []
    pico = new_pico({CONFIG_FILE: json.dumps(tile).encode()})
    pico.hold(75)
    assert pico.exec("import machine, time" + script) == "[1]\n"
    chip = Chip(Config(tile), Flash(tmp_path, tile), seed=0)
    chip.matrix.move(75, closed=True)
    exec(script, {**chip.modules(), "print": printed.append})
    assert printed == [[1]]
    assert chip.leds.lights == pico.lights
    assert [key for key, colour in enumerate(pico.lights) if any(colour)] == Config(tile).keys
