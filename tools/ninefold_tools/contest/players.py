"""The players that a match can name: a level, here or in another checkout, and outside rivals."""

import contextlib
import functools
import importlib
import random
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from ninefold.bots import best_move
from ninefold.engine.search import LEVELS
from ninefold.games import Ultimate
from ninefold.games.game import Game

from .. import unix_port
from ..errors import UserError
from ..options import user_path
from . import checkout_engine, gomocup

MOST_SIMULATIONS = 10_000_000


@dataclass(frozen=True)
class Level:
    level: int
    checkout: Path | None = None  # whose firmware plays, if not ours

    def __str__(self) -> str:
        return f"level {self.level}" + (f" of {self.checkout}" if self.checkout else "")

    def move(self, game: Game, seed: int) -> int:
        if self.checkout is None:
            return best_move(game, self.level, seed)
        engine = _engine(self.checkout)
        assert engine.stdin and engine.stdout
        most_boards = int(isinstance(game, Ultimate) and game.most_boards)
        with contextlib.suppress(OSError):  # if it has died, its output says why
            question = game.name, most_boards, self.level, seed, *game.moves
            print(*question, file=engine.stdin, flush=True)
        answer = engine.stdout.readline()
        if not answer.strip().isdigit():
            _engine.cache_clear()
            with contextlib.suppress(OSError):
                engine.stdin.close()
            last_words = (answer + engine.stdout.read()).strip().rpartition("\n")[2]
            raise UserError(f"{self} failed: {last_words}")
        return int(answer)


@dataclass(frozen=True)
class Random:
    def __str__(self) -> str:
        return "random"

    def move(self, game: Game, seed: int) -> int:
        return random.Random(seed * 100 + len(game.moves)).choice(game.legal_moves())


@dataclass(frozen=True)
class Mcts:
    simulations: int

    def __str__(self) -> str:
        return f"MCTS-Solver at {self.simulations:,} simulations"

    def move(self, game: Game, seed: int) -> int:
        from .openspiel import mcts_move

        return mcts_move(game, self.simulations, seed * 100 + len(game.moves))


Player = Level | Random | Mcts | gomocup.Gomocup


def parse(text: str) -> Player:
    if program := re.fullmatch(r"\s*gomocup\s*:(.*)", text, re.IGNORECASE):
        return gomocup.parse(program[1])
    if "@" in text:
        return _of_another_checkout(*text.split("@", 1))
    name = re.sub(r"[\s,_]", "", text.lower())
    if name == "random":
        return Random()
    if (level := re.fullmatch(r"(?:level:?)?([0-9]+)", name)) and int(level[1]) in LEVELS:
        return Level(int(level[1]))
    if mcts := re.fullmatch(r"mcts:([0-9]+)", name):
        if not 2 <= int(mcts[1]) <= MOST_SIMULATIONS:
            raise UserError(f"{text}: MCTS takes from 2 to {MOST_SIMULATIONS:,} simulations")
        importlib.import_module("pyspiel")  # if it is missing, say so before any game starts
        return Mcts(int(mcts[1]))
    raise UserError(
        f"{text!r} is no player. Give a level from 1 to 8, random, gomocup:PROGRAM, "
        "or one such as mcts:10000"
    )


def _of_another_checkout(name: str, folder: str) -> Level:
    player, checkout = parse(name), user_path(folder)
    if not isinstance(player, Level):
        raise UserError(f"only a level can come from another checkout, as in: 8@{folder}")
    if not (checkout / "firmware/ninefold/bots/__init__.py").is_file():
        raise UserError(f"{checkout} is not a checkout of Ninefold: it has no firmware/ninefold")
    return Level(player.level, checkout)


@functools.cache
def _engine(checkout: Path) -> "subprocess.Popen[str]":
    """This process's engine for that checkout, which ends when its input closes."""
    firmware = checkout.resolve() / "firmware"
    kernels = (path.read_bytes() for path in firmware.rglob("kernel.py"))
    if unix_port.find() and any(b"@micropython.viper" in kernel for kernel in kernels):
        return unix_port.start(checkout_engine.__file__, firmware=firmware)  # far the quicker
    command = [sys.executable, "-u", "-P", checkout_engine.__file__]
    return unix_port.start_piped(command, PYTHONPATH=str(firmware))
