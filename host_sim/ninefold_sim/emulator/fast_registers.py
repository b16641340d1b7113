"""Quicker ways to the same answers, for the registers that sending a frame uses most."""

from rp2040py.peripherals.ppb import SYST_CVR
from rp2040py.rp2040 import RP2040
from rp2040py.sio import GPIO_OUT_CLR, GPIO_OUT_SET

CYCLE_NS = 8


def speed_up_registers(rp2040: RP2040) -> None:
    clock, systick, sio = rp2040.clock, rp2040.ppb.systick_timer, rp2040.sio
    read_ppb, write_sio = rp2040.ppb.read_uint32, sio.write_uint32
    pins = {1 << number: pin for number, pin in enumerate(rp2040.gpio)}

    def read_systick(offset: int) -> int:
        if offset != SYST_CVR or not systick._enabled or systick._base_freq != 125_000_000:
            return read_ppb(offset)
        cycles = round((clock.nanos - systick._base_nanos) / CYCLE_NS)
        return int((systick._base_value - cycles) % (systick._top_value + 1))

    def write_one_pin(offset: int, value: int) -> None:
        if offset == GPIO_OUT_SET and value in pins:
            sio.gpio_value |= value
        elif offset == GPIO_OUT_CLR and value in pins:
            sio.gpio_value &= ~value
        else:
            write_sio(offset, value)
            return
        pins[value].check_for_updates()

    rp2040.ppb.read_uint32 = read_systick  # type: ignore[method-assign]
    sio.write_uint32 = write_one_pin  # type: ignore[method-assign]
