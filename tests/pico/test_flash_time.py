"""Flash takes time, and the same time on the simulated board as on the emulated Pico."""

import pytest

from ninefold.config import SAVE_FILE, Config
from ninefold_sim.flash_times import ERASE_MS, WORST_ERASE_MS
from ninefold_sim.virtual.chip import Chip
from ninefold_sim.virtual.flash import Flash
from ninefold_sim.virtual.timeline import PowerCut
from support.scans import gaps

WRITE = "with open('a', '{}') as file: file.write(bytes({}))"
WORKS = {
    "overwrite": [WRITE.format("wb", 400)] * 18,
    "rename": [WRITE.format("wb", 100), "os.rename('a', 'b')"] * 12,
    "append": [WRITE.format("ab", 200)] * 8,
    "remove": [WRITE.format("wb", 100), "os.remove('a')"] * 12,
}


def new_chip(folder):
    return Chip(Config(), Flash(folder, {}), seed=0)


def run(chip, script):
    exec(script, {"open": chip.flash.open, **chip.modules()})


@pytest.mark.parametrize("work", WORKS)
def test_the_simulated_flash_costs_what_the_emulated_one_does(new_pico, tmp_path, work):
    script = "\n".join(WORKS[work])
    pico = new_pico()
    pico.exec("import os, time\n" + WRITE.format("wb", 0))  # a new filesystem's first write erases
    pico.erases.clear()
    timed = f"began = time.ticks_ms()\n{script}\nprint(time.ticks_ms() - began)"
    emulated_ms = int(pico.exec(timed, fresh=False))
    chip = new_chip(tmp_path)
    run(chip, script)
    assert len(chip.flash.littlefs.erases) == pytest.approx(len(pico.erases), abs=1)
    assert chip.timeline.us / 1000 == pytest.approx(emulated_ms, rel=0.3)


@pytest.mark.parametrize("erase_ms", [ERASE_MS, WORST_ERASE_MS])
def test_an_emulated_erase_leaves_the_keys_unscanned(new_pico, erase_ms):
    pico = new_pico()
    pico.erase_ms = erase_ms
    script = "import machine, rp2\ncolumn, flash = machine.Pin(10), rp2.Flash()\n"
    pico.exec(script + "column()\nflash.ioctl(6, 300)\ncolumn()")
    (erase,), (gap,) = pico.erases, gaps(pico.scans, longer_than=5)
    assert gap.start < erase.start < erase.end < gap.end < gap.start + erase_ms + 2
    assert erase.end - erase.start == pytest.approx(erase_ms)


def test_a_simulated_erase_leaves_the_keys_unscanned(board):
    littlefs = board.chip.flash.littlefs
    littlefs.erase_ms = WORST_ERASE_MS
    while not littlefs.erases:
        board.tap(board.status.game.legal_moves()[0])
        board.settle()
        board.advance(1000)
    erase = littlefs.erases[0]
    gap = gaps(board.chip.matrix.scans, longer_than=WORST_ERASE_MS)[0]
    assert gap.start < erase.start < erase.end < gap.end


def test_a_timer_scans_between_the_erases_of_one_write(new_pico, tmp_path):
    script = f"""
column, timer = machine.Pin(10, machine.Pin.IN, machine.Pin.PULL_UP), machine.Timer()
column()
timer.init(period=12, callback=lambda _: column())
{WRITE.format("wb", 9000)}
timer.deinit()
column()
"""
    pico, chip = new_pico(), new_chip(tmp_path)
    pico.exec("import machine" + script)
    run(chip, script)
    for scans, erases in (pico.scans, pico.erases), (chip.matrix.scans, chip.flash.littlefs.erases):
        assert len(gaps(scans, longer_than=40)) == len(erases) >= 3
        assert gaps(scans, longer_than=60) == []


def test_a_power_cut_inside_an_erase_leaves_the_file_as_it_was(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    chip = new_chip(tmp_path)
    chip.timeline.after(20_000, chip.timeline.cut_power)
    with pytest.raises(PowerCut):
        run(chip, WRITE.format("wb", 600))
    assert (tmp_path / "a").read_bytes() == b"old"
    assert chip.flash.littlefs.erases[0].start < chip.timeline.us / 1000 == 20


def test_closing_the_board_at_any_moment_gets_the_save_out(make_board, tmp_path):
    for ms in range(290, 330, 2):
        with make_board(folder=tmp_path / str(ms)) as board:
            board.tap(40)
            board.advance(ms - 50)
        assert (board.folder / SAVE_FILE).read_bytes()


def test_a_nearly_full_flash_takes_only_small_files(tmp_path):
    chip = new_chip(tmp_path)
    chip.flash.fill(free_sectors=1)
    run(chip, WRITE.format("wb", 600))
    assert (chip.flash.statvfs("/")[3], chip.flash.stat("a")[6]) == (0, 600)
    with pytest.raises(OSError, match="no space"):
        run(chip, WRITE.format("ab", 1))
    assert chip.flash.stat("a")[6] == 600
    run(chip, WRITE.format("wb", 512))
    assert chip.flash.statvfs("/")[3] == 1
