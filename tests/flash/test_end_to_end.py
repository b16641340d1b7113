"""The commands, through real mpremote, against the emulated Pico."""

import pytest

from ninefold.config import LOG_FILE
from ninefold_tools.commands import flash
from ninefold_tools.errors import UserError
from ninefold_tools.pico import board, break_in, manifest
from support.on_pico import save_file

serve = pytest.importorskip("ninefold_sim.emulator", reason="needs the `emulator` extra").serve

# The emulator takes a minute over the whole firmware, so some tests flash this instead.
TINY = {
    "main.py": b"from ninefold.hello import there\n",
    "ninefold/hello/there.py": b"import time\ntime.sleep_ms(50)\nprint('started')\n",
    "ninefold/bytes.mpy": bytes(range(256)) * 20,
    "ninefold/empty.mpy": b"",
}

WITH_WATCHDOG = b"""
import machine, time
dog = machine.WDT(timeout=1000)
while True:
    dog.feed()
    time.sleep_ms(100)
"""

LOOPS = {
    "plain": b"import time\nwhile True: time.sleep_ms(50)",
    "bare except": b"import time\nwhile True:\n try: time.sleep_ms(50)\n except: pass",
}


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    monkeypatch.setattr(board, "PATIENCE", 120)


@pytest.fixture
def tiny(monkeypatch):
    monkeypatch.setattr(flash, "build", lambda *_: TINY)
    return TINY | {manifest.NAME: manifest.render(manifest.entries(TINY))}


def test_an_update_breaks_into_the_game_and_restarts_it_with_its_save(ninefold, new_pico, built):
    theirs = save_file(moves=[40, 30]) | {"notes.txt": b"mine"}
    old = built | {"neopixel.mpy": built["neopixel.mpy"] + b"\0", "ninefold/gone/a.mpy": b"old"}
    del old[manifest.NAME]
    pico = new_pico(old | theirs | {manifest.NAME: manifest.render(manifest.entries(old))})
    pico.run_until(lambda: pico.frames)
    with serve(pico) as port:
        result = ninefold("flash", "--port", port)
    assert result.status == 0, result
    assert "Copied 1 file," in result.out and "Removed ninefold/gone/a.mpy" in result.out
    pico.run_until(lambda: pico.resets)
    frames = len(pico.frames)
    pico.run_until(lambda: len(pico.frames) > frames)
    pico.advance(150)  # by when it has logged any restart that it takes for a hang
    assert pico.resets == ["software"]
    assert pico.files() == built | theirs  # so the restart was not logged as a hang


def test_someone_elses_program_is_stopped_kept_and_replaced(ninefold, new_pico, tiny):
    pico = new_pico({"main.py": WITH_WATCHDOG})
    pico.advance(100)
    with serve(pico) as port:
        result = ninefold("flash", "--yes", "--port", port)
    assert result.status == 0, result
    pico.run_until(lambda: b"started" in pico.printed)
    assert pico.files() == tiny | {"main.py.bak": WITH_WATCHDOG}
    assert pico.resets == ["software"]


@pytest.mark.parametrize("name", ["boot.py", "main.py"])
@pytest.mark.parametrize("loop", LOOPS)
def test_a_program_that_never_ends_is_stopped_and_kept(ninefold, new_pico, monkeypatch, name, loop):
    files = {"main.py": b"import time\ntime.sleep_ms(50)\nprint('started')"}
    monkeypatch.setattr(flash, "build", lambda *_: files)
    monkeypatch.setattr(break_in, "BOOT_SECONDS", 1)
    pico = new_pico()  # from power-on, such a boot.py would keep USB from starting at all
    pico.exec(f"with open({name!r}, 'wb') as file: file.write({LOOPS[loop]!r})")
    pico.type(b"\x02\x04")  # a soft reset, as an editor makes
    pico.advance(100)
    with serve(pico) as port:
        result = ninefold("flash", "--yes", "--port", port)
    assert f"Kept {name} as {name}.bak" in result.out, result
    pico.run_until(lambda: b"started" in pico.printed)
    assert pico.files()[f"{name}.bak"] == LOOPS[loop]


def test_a_cable_pulled_half_way_is_mended_by_flashing_again(ninefold, refusal, new_pico, tiny):
    pico = new_pico()

    def run_until_unplugged(ms):
        if "ninefold/bytes.mpy" in (pico.files() if pico.flash_writes else ()):
            pico.advance = run
            raise ConnectionResetError
        run(ms)

    run, pico.advance = pico.advance, run_until_unplugged
    with serve(pico) as port:
        assert "lost contact" in refusal("flash", "--port", port)
    pico.power_cycle()
    assert "main.py" not in pico.files()
    with serve(pico) as port:
        assert ninefold("flash", "--port", port).status == 0
    assert pico.files() == tiny


def test_a_full_flash_is_reported_before_a_copy_and_also_during_one(refusal, new_pico, tiny):
    files = {"photo": bytes(4088 * 348)}
    pico = new_pico(files)
    with serve(pico) as port:
        assert "flash is full: 8 KB free" in refusal("flash", "--port", port)
        assert pico.flash_writes == []
        with pytest.raises(UserError, match="flash is full"), board.connect(port) as connected:
            connected.write("more", bytes(12_000), lambda count: None)


@pytest.mark.parametrize(
    ("name", "version", "mpy", "message"),
    [
        ("circuitpython", (9, 2, 1, ""), 774, "runs CircuitPython"),
        ("micropython", (1, 20, 0), 4358, "MicroPython 1.20.0 on socket"),
    ],
)
def test_the_wrong_python_is_refused_and_nothing_is_written(
    refusal, new_pico, name, version, mpy, message
):
    pretend = f"""
import sys
class other:
    platform = "rp2"
    class implementation:
        name, version, _mpy = {name!r}, {version}, {mpy}
sys.modules["sys"] = other
"""
    pico = new_pico({"boot.py": pretend.encode()})
    with serve(pico) as port:
        assert message in refusal("flash", "--port", port)
    assert pico.flash_writes == []


def test_log_prints_the_log_and_restarts_the_board(ninefold, refusal, new_pico):
    text = "Traceback: \N{EM DASH}\n" * 100
    pico = new_pico(TINY | {LOG_FILE: text.encode()})
    pico.run_until(lambda: b"started" in pico.printed)
    with serve(pico) as port:
        assert ninefold("log", "--port", port) == (0, text, "")
    pico.run_until(lambda: pico.printed.count(b"started") == 2)

    with serve(new_pico(TINY)) as port:
        assert ninefold("log", "--port", port) == (0, "", "The board has logged no errors.\n")
    with serve(new_pico()) as port:
        assert "Run `ninefold flash` first" in refusal("log", "--port", port)


def test_a_script_streams_its_lines_and_the_board_restarts_even_if_it_raises(new_pico):
    pico, lines = new_pico(TINY), []
    with serve(pico) as port:
        assert board.run_script("print(1)\nprint(2, end='')", port, lines.append) == "1\n2"
        with pytest.raises(UserError, match="ZeroDivisionError"):
            board.run_script("1 // 0", port)
    assert lines == ["1\n", "2"]
    assert pico.resets == ["software", "software"]
