"""A damaged kernel is logged and never run, and all that does not need it goes on."""

import shutil
from pathlib import Path

import pytest

from ninefold.config import HINT, LOG_FILE, MENU, SAVE_FILE
from ninefold.engine import block
from ninefold.games import Classic, Ultimate
from ninefold.ui.show import tunes
from ninefold_tools import cli
from ninefold_tools.benchmarks.on_pico import hear
from support.on_pico import boot, key_for, place, save_file, saved, wait_for_save
from support.simulated import GAME_KEYS, TWO_PLAYERS_KEY

CODE = "ninefold/games/ultimate/kernels/search-thumb.bin"
ENDLESS_LOOP = b"\xfe\xe7"  # in Thumb code


def flipped(content, at):
    changed = bytearray(content)
    changed[at] ^= 1
    return changed


DAMAGE = {
    "checksum": lambda content: flipped(content, 0),
    "start": lambda content: flipped(content, 20),
    "end": lambda content: flipped(content, -1),
    "cut short": lambda content: content[:-1],
    "empty": lambda content: b"",
    "only a checksum": lambda content: bytes(4),
    "zeros": lambda content: bytes(len(content)),
    "erased": lambda content: b"\xff" * len(content),
}


@pytest.fixture
def copy_of(monkeypatch, tmp_path):
    """Gives the path of a part of Ultimate's search, which blocks now read from a copy."""
    shutil.copytree(Path(block.kernel_file("ultimate", "search", "wasm")).parent, tmp_path / "copy")

    def path(part):
        return tmp_path / "copy" / f"search-{part}.bin"

    monkeypatch.setattr(block, "kernel_file", lambda game, name, part: str(path(part)))
    return path


@pytest.mark.parametrize("part", ["wasm", "tables"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_refused_each_time_until_it_is_mended(copy_of, part, damage):
    path, memory = copy_of(part), block.Block()
    sound = path.read_bytes()
    path.write_bytes(DAMAGE[damage](sound))
    for _ in range(2):
        with pytest.raises(block.DamagedFile, match=f"{path.name} is damaged"):
            memory.kernel("ultimate", "search")
    path.write_bytes(sound)
    assert bytes(memory.kernel("ultimate", "search").tables) in copy_of("tables").read_bytes()


def test_a_command_names_a_missing_file(copy_of, capsys):
    copy_of("wasm").unlink()
    assert cli.main(["measure", "signature", "--game", "ultimate"]) == 1
    assert "search-wasm.bin cannot be read" in capsys.readouterr().err


def test_the_pico_logs_it_keeps_the_save_and_plays_all_else(new_pico, built):
    start = built[CODE].index(b"\n", 4) + 1
    hanging = built[CODE][:start] + ENDLESS_LOOP + built[CODE][start + 2 :]
    save = save_file(Ultimate, moves=[40])  # the computer is to move
    pico = boot(new_pico(built | save | {CODE: hanging}))
    hear(pico, 0, tunes.REFUSAL)
    pico.advance(300)
    assert f"{CODE} is damaged" in pico.files()[LOG_FILE].decode()
    assert pico.files()[SAVE_FILE] == save[SAVE_FILE]

    # It is now in the menu. Two people carry on, with no hints.
    for key in (TWO_PLAYERS_KEY, MENU, HINT):
        pico.tap(key, 90)
    hear(pico, pico.now - 90, tunes.REFUSAL)
    place(pico, 30)
    for key in (MENU, GAME_KEYS["classic"], MENU):
        pico.tap(key, 90)
    pico.advance(150)
    place(pico, key_for(Classic(), 0))
    wait_for_save(pico, lambda session: len(session.table.game.moves) == 2)
    ultimate, classic, _ = saved(pico).tables
    assert ultimate.game.moves == [40, 30]
    assert classic.opponent and classic.game.moves[0] == 0
    assert (pico.printed, pico.resets) == (b"", [])
