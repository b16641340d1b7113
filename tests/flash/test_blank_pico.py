"""From BOOTSEL mode to MicroPython: the download, the UF2 checks and the copy."""

import errno
import hashlib
import http.server
import io
import os
import threading
from pathlib import Path

import pytest

from ninefold_sim import micropython_image
from ninefold_tools.pico import bootsel, first_image, ports
from ninefold_tools.pico.uf2 import BLOCK, FLASH, read_micropython

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59


def uf2(text=b"MicroPython", family=RP2040, step=256):
    first, second, last = 0x0A324655, 0x9E5D5157, 0x0AB16F30
    return b"".join(
        BLOCK.pack(first, second, 0x2000, FLASH + step * n, 256, n, 3, family, text, last)
        for n in range(3)
    )


IMAGE = uf2()


class Site(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.send_response(self.server.status)
        self.send_header("Content-Length", len(IMAGE))
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *args):
        pass


@pytest.fixture
def site(monkeypatch, tmp_path):
    """A local server in the place of the official one, and an empty cache."""
    with http.server.HTTPServer(("127.0.0.1", 0), Site) as server:
        server.requests, server.status, server.body = 0, 200, IMAGE
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setattr(micropython_image, "URL", f"http://127.0.0.1:{server.server_port}/a")
        monkeypatch.setattr(micropython_image, "SHA256", hashlib.sha256(IMAGE).hexdigest())
        monkeypatch.setattr(micropython_image, "location", lambda: tmp_path / "cache" / "a.uf2")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def mount(site, computer, monkeypatch, tmp_path):
    """Mounts a BOOTSEL drive, whose Pico turns up on the port "fresh" once it has an image."""

    def comports():
        if list(tmp_path.glob("drive*/*.uf2")):
            computer.plug_in("fresh")
        return computer.ports

    def mount(board_id="RPI-RP2"):
        drive = tmp_path / f"drive{len(computer.mounts)}"
        drive.mkdir()
        (drive / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {board_id}\n")
        computer.mount(drive)
        return drive

    monkeypatch.setattr(ports, "comports", comports)
    monkeypatch.setattr(bootsel, "POLL_SECONDS", 0)
    return mount


def images_on(drive):
    return [path.read_bytes() for path in drive.glob("*.uf2")]


def test_the_image_is_downloaded_once_and_again_if_it_rots(ninefold, site):
    assert ninefold("image").out.strip() == str(micropython_image.find())
    assert (ninefold("image").status, site.requests) == (0, 1)
    micropython_image.location().write_bytes(IMAGE[:-1])
    assert micropython_image.find() is None
    assert (ninefold("image").status, site.requests) == (0, 2)
    assert micropython_image.location().read_bytes() == IMAGE


@pytest.mark.parametrize(
    ("status", "body", "message"),
    [
        (200, uf2(b"MicroPythoN"), "wrong SHA-256"),
        (200, IMAGE[:700], "dropped part way"),
        (404, b"", "answered 404"),
    ],
    ids=["altered", "cut short", "missing"],
)
def test_a_bad_download_is_not_kept(refusal, site, status, body, message):
    site.status, site.body = status, body
    assert message in refusal("image")
    assert not micropython_image.location().exists()


def test_no_network(refusal, mount, monkeypatch, dead_address):
    monkeypatch.setattr(micropython_image, "URL", f"http://{dead_address}/a")
    drive = mount()
    message = refusal("flash")
    assert "Check the network" in message and "`ninefold image FILE`" in message
    assert images_on(drive) == []


def test_a_copy_fetched_some_other_way_is_taken_only_with_the_right_hash(
    ninefold, refusal, site, tmp_path
):
    (tmp_path / "mine.uf2").write_bytes(uf2(b"MicroPython 1.27"))
    assert "SHA-256 differs" in refusal("image", tmp_path / "mine.uf2")
    (tmp_path / "mine.uf2").write_bytes(IMAGE)
    assert ninefold("image", tmp_path / "mine.uf2").status == 0
    assert micropython_image.find() and site.requests == 0


def test_one_command_takes_a_blank_pico_to_a_game(ninefold, mount, memory_board, built):
    other, drive = mount("SAMD21G18A-Feather-v0"), mount()
    assert ninefold("flash").status == 0
    assert (images_on(drive), images_on(other)) == ([IMAGE], [])
    assert memory_board.opened == ["fresh"]
    assert memory_board.files == built


def test_a_pico_2_needs_its_own_image_and_takes_it_without_a_download(
    ninefold, refusal, site, mount, memory_board, tmp_path
):
    drive = mount("RP2350")
    assert "is a Pico 2" in refusal("flash")
    (tmp_path / "mine").write_bytes(uf2(family=RP2350))
    assert ninefold("flash", "--image", tmp_path / "mine").status == 0
    assert (images_on(drive), site.requests) == ([uf2(family=RP2350)], 0)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a UF2 file"),
        (b"<html>" * 200, "not a UF2 file"),
        (IMAGE[:1200], "cut short"),
        (uf2(family=RP2350), "not for the ARM cores of this Pico's RP2040"),
        (uf2(b"MicroPython; Raspberry Pi Pico W with RP2040"), "too little heap"),
        (uf2(b"flash nuke"), "not MicroPython"),
        (uf2(b"CircuitPython, a fork of MicroPython"), "not MicroPython"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_image_is_not_copied(refusal, mount, tmp_path, content, message):
    drive = mount()
    (tmp_path / "mine").write_bytes(content)
    assert message in refusal("flash", "--image", tmp_path / "mine")
    assert images_on(drive) == []


def test_the_window_sends_a_new_pico_2_to_the_command_that_has_image(refusal, mount, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    mount("RP2350")
    assert "run `ninefold flash --image FILE`" in refusal("--pico")


def test_an_image_that_would_land_on_the_files_is_asked_about(
    ninefold, refusal, mount, memory_board, monkeypatch, tmp_path
):
    drive, long = mount(), uf2(step=0x50000)
    (tmp_path / "mine").write_bytes(long)
    monkeypatch.setattr("sys.stdin", io.StringIO("n\ny\n"))
    assert "nothing was changed" in refusal("flash", "--image", tmp_path / "mine")
    assert images_on(drive) == []
    assert "they are lost" in ninefold("flash", "--image", tmp_path / "mine").out
    assert images_on(drive) == [long]


def test_the_drive_is_found_on_macos_13(mount, computer):
    drive = mount()
    computer.mounts.clear()
    computer.mount(drive, fstype="lifs", device="msdos://disk4s1/RPI-RP2")
    assert bootsel.drives() == [(drive, "RP2040")]


def test_the_official_image_passes_the_checks():
    path = micropython_image.find() or pytest.skip(micropython_image.ADVICE)
    assert len(read_micropython(path, "RP2040")) == path.stat().st_size // 512


def test_with_two_picos_nothing_is_guessed(ninefold, refusal, mount, computer, memory_board):
    first = mount()
    computer.plug_in("running")
    assert "--port running" in refusal("flash")
    second = mount()
    assert "Unplug all but one" in refusal("flash")
    assert ninefold("flash", "--port", "running").status == 0
    assert images_on(first) == images_on(second) == []


def test_an_image_is_never_silently_ignored(refusal, computer):
    computer.plug_in("running")
    assert "needs a Pico in BOOTSEL mode" in refusal("flash", "--image", "mine.uf2")
    assert "not both" in refusal("flash", "--image", "mine.uf2", "--port", "running")


def test_a_drive_that_is_not_mounted(refusal, monkeypatch, tmp_path):
    monkeypatch.setattr(bootsel, "LABELS", tmp_path)
    (tmp_path / "RPI-RP2").touch()
    assert "udisksctl mount" in refusal("flash")


def test_a_pico_that_does_not_come_back(refusal, mount, monkeypatch):
    monkeypatch.setattr(bootsel, "BOOT_SECONDS", 0)
    mount()
    monkeypatch.setattr(ports, "comports", list)
    message = refusal("flash")
    assert "has not come back" in message and "--erase" in message


def test_only_fat_drives_are_opened_and_each_counts_once(mount, computer):
    first, second = mount(), mount()
    computer.mounts.clear()
    computer.mount(first, fstype="NTFS")
    for _ in range(2):
        computer.mount(second, fstype="FAT", device="E:")
    assert bootsel.drives() == [(second, "RP2040")]


def test_a_drive_that_is_slow_to_mount_is_waited_for(
    ninefold, mount, computer, memory_board, monkeypatch
):
    drive, looks = mount(), iter([[]] * 5)
    monkeypatch.setattr(bootsel, "disk_partitions", lambda all: next(looks, computer.mounts))
    monkeypatch.setattr(bootsel, "MOUNT_SECONDS", 60)
    assert "Waiting for a Pico" in ninefold("flash").out
    assert images_on(drive) == [IMAGE]


def fail(code, *filename):
    def failing(*_, **__):
        raise OSError(code, os.strerror(code), *filename)

    return failing


@pytest.mark.parametrize(
    ("name", "opts", "message"),
    [
        ("RPI-RP2 1", "rw", "RPI-RP2 1: Permission denied"),
        ("E", "rw,removable", "E: Permission denied"),
        ("efi", "rw", "no Pico was found"),
    ],
)
def test_a_drive_that_may_not_be_read(
    refusal, computer, monkeypatch, tmp_path, name, opts, message
):
    computer.mount(tmp_path / name, opts=opts)
    monkeypatch.setattr(Path, "read_text", fail(errno.EACCES))
    assert message in refusal("flash")


def test_a_drive_that_may_not_be_written(refusal, mount):
    drive = mount()
    (drive / "micropython.uf2").mkdir()
    assert f"cannot write to the drive {drive}: " in refusal("flash", "--erase", "--yes")


def test_a_write_error_is_named_unless_the_pico_comes_back(
    ninefold, refusal, mount, memory_board, monkeypatch
):
    drive = mount()
    assert ninefold("image").status == 0
    monkeypatch.setattr(os, "fsync", fail(errno.EIO))
    assert ninefold("flash").status == 0
    (drive / "micropython.uf2").unlink()
    monkeypatch.setattr(ports, "comports", list)
    monkeypatch.setattr(bootsel, "BOOT_SECONDS", 0)
    assert f"to {drive} failed: {os.strerror(errno.EIO)}" in refusal("flash")


def test_erase_asks_first_and_then_blanks_all_but_the_image(
    ninefold, refusal, mount, memory_board, built, monkeypatch
):
    drive = mount()
    monkeypatch.setattr("sys.stdin", io.StringIO("n\ny\n"))
    assert "nothing was changed" in refusal("flash", "--erase")
    assert images_on(drive) == []
    assert "Erase all its files" in ninefold("flash", "--erase").out
    for size in (2 << 20, 16 << 20):  # a chip ignores the address bits that it has no use for
        flash = bytearray(size)
        for block in BLOCK.iter_unpack(images_on(drive)[0]):
            at = (block[3] - FLASH) % size
            flash[at : at + 256] = block[8][:256]
        assert flash == (b"MicroPython".ljust(256, b"\0") * 3).ljust(size, b"\xff")
    assert memory_board.files == built


def test_erase_waits_for_bootsel_even_if_the_pico_is_running(
    ninefold, refusal, mount, computer, memory_board, monkeypatch
):
    computer.plug_in("running")
    assert "--erase needs a Pico in BOOTSEL mode" in refusal("flash", "--erase")
    assert "not both" in refusal("flash", "--erase", "--port", "running")
    mount()
    looks = iter([[]] * 5)
    monkeypatch.setattr(bootsel, "disk_partitions", lambda all: next(looks, computer.mounts))
    monkeypatch.setattr(first_image, "HAND_SECONDS", 60)
    assert ninefold("flash", "--erase", "--yes").status == 0
    assert memory_board.opened == ["fresh"]
