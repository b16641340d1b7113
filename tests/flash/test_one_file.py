"""`ninefold build FILE.uf2`, dropped on the emulated Pico."""

import json
import struct

import pytest

from ninefold.config import CONFIG_FILE
from ninefold_sim import micropython_image
from ninefold_tools import cli
from ninefold_tools.pico import uf2
from support.on_pico import boot, place, wait_for_moves

# Written by the Pico itself, so that every folder's blocks are newer than a fresh filesystem's.
USE_THE_FLASH = """
import os
for number in range(8):
    os.mkdir(str(number))
    for _ in range(3):
        with open(f"{number}/data", "wb") as file:
            file.write(bytes(500))
with open("boot.py", "w") as file:
    file.write("while True: pass")
"""


def drop(pico, content):
    """Do as the boot ROM does: it erases a sector when it meets a new sixteen of block numbers."""
    blocks = list(struct.iter_unpack("<8I256s220xI", content))
    erased = set()
    for first, second, flags, address, size, number, total, family, page, last in blocks:
        assert (first, second, last) == (0x0A324655, 0x9E5D5157, 0x0AB16F30)
        assert (flags, size, total, family) == (0x2000, 256, len(blocks), 0xE48BFF56)
        at = (address - 0x10000000) % len(pico.flash)
        if number // 16 not in erased:
            erased.add(number // 16)
            pico.flash[at & ~4095 : (at | 4095) + 1] = b"\xff" * 4096
        old = int.from_bytes(pico.flash[at : at + 256])
        pico.flash[at : at + 256] = (old & int.from_bytes(page)).to_bytes(256)
    assert [block[5] for block in blocks] == list(range(len(blocks)))
    pico.power_cycle()


@pytest.fixture(scope="module")
def one_file(new_pico, tmp_path_factory):
    path = tmp_path_factory.mktemp("uf2") / "ninefold.uf2"
    assert cli.main(["build", str(path)]) == 0
    return path.read_bytes()


@pytest.mark.parametrize("used", [False, True], ids=["blank", "used"])
def test_it_boots_and_plays(new_pico, one_file, built, used):
    pico = new_pico()
    if used:
        pico.exec(USE_THE_FLASH)
    else:
        pico.flash[:] = b"\xff" * len(pico.flash)
    drop(pico, one_file)
    assert pico.files() == built
    pico.run_until(lambda: pico.frames)  # its sign of life
    if used:  # the files are the same, so one slow game serves for both
        place(boot(pico), 40)
        assert wait_for_moves(pico, 1).moves == [40]


def test_nothing_of_any_older_filesystem_shows_through(new_pico, one_file, built):
    pico = new_pico()
    pico.exec(USE_THE_FLASH)
    root = pico.flash[0xA0000 : 0xA0000 + 8192]
    pico.flash[0xA0000:] = bytes(root) * 176  # a newer folder in every block
    drop(pico, one_file)
    assert pico.files() == built


def test_another_images_files_are_wiped_too(new_pico, one_file):
    pico = new_pico()
    pico.flash[0x1F0000:0x1F0008] = b"password"
    drop(pico, one_file)
    assert b"password" not in bytes(pico.flash[0xA0000:])


def test_the_same_input_gives_the_same_bytes_and_a_warning(ninefold, one_file, tmp_path):
    assert "saved games too" in ninefold("build", tmp_path / "new" / "A.UF2").out
    assert (tmp_path / "new" / "A.UF2").read_bytes() == one_file


def test_a_config_goes_in(ninefold, new_pico, tmp_path):
    (tmp_path / "board.toml").write_text("led_pin = 22")
    ninefold("build", tmp_path / "a.uf2", "--config", tmp_path / "board.toml")
    pico = new_pico()
    drop(pico, (tmp_path / "a.uf2").read_bytes())
    assert json.loads(pico.files()[CONFIG_FILE]) == {"led_pin": 22}


def test_it_is_not_built_straight_onto_a_pico(refusal, tmp_path):
    (tmp_path / "INFO_UF2.TXT").touch()
    assert "would replace its saved games" in refusal("build", tmp_path / "a.uf2")


def test_the_file_that_erases_leaves_an_empty_micropython(new_pico):
    pico = new_pico({"boot.py": b"import micropython\nmicropython.kbd_intr(-1)\nwhile True: pass"})
    drop(pico, uf2.with_wipe(uf2.read_micropython(micropython_image.find(), "RP2040"), "RP2040"))
    assert pico.exec("import os\nprint(os.listdir())") == "[]\n"
