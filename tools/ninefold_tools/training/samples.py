"""Self-play games, turned into positions that are labelled with the mover's expected score."""

import functools
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, TypeVar

import numpy as np

from ninefold.bots.ultimate.engine import Engine
from ninefold.games.classic.rules import LINES
from ninefold.games.ultimate.rules import BOARD_OF, SQUARE_OF, Ultimate

from .. import unix_port
from ..scripts import selfplay
from .patterns import CLASS_OF, POWERS, SWAPPED, Floats, Ints

BATCH = 100  # games for each process
LATER = 0.6  # how much of a label comes from what happened next, and not from the search
LOGIT = 256  # in the engine's values

Number = TypeVar("Number", float, Floats)
Record = TypeVar("Record")
OnGames = Callable[[int], object]

_DRAWN = 2  # the class of a drawn board
# For each board, the other two of each line through it. The 9s that fill up stand for drawn boards.
_PARTNERS = np.array(
    [([b for line in LINES if n in line for b in line if b != n] + [9] * 4)[:8] for n in range(9)]
)


class Samples(NamedTuple):
    classes: Ints  # by position and board, as the mover sees them
    sent_to: Ints  # the board that the last move named
    partners: Ints  # the classes of the boards in line with that one, before the last move
    labels: Floats

    def pick(self, places: Ints) -> "Samples":
        return Samples._make(column[places] for column in self)


def logistic(logit: Number) -> Number:
    """1 / (1 + exp(-logit)), by squaring, since exp differs between machines in its last bit."""
    power = 1 - logit / 4096
    for _ in range(12):
        power = power * power
    return 1 / (1 + power)


def play(
    table: bytes, seeds: range, jobs: int, on_games: OnGames, most_boards: bool = False
) -> Samples:
    """The positions of one game for each seed."""
    read = functools.partial(_positions, most_boards=most_boards)
    return join(self_play(selfplay, table, seeds, jobs, on_games, read, str(int(most_boards))))


def self_play(
    script: ModuleType,
    table: bytes,
    seeds: range,
    jobs: int,
    on_games: OnGames,
    read: Callable[[str], Record],
    *more: str,
) -> list[Record]:
    """Run `script TABLE FIRST_SEED GAMES MORE...` in batches, and `read` each line it prints."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tables")
        path.write_bytes(table)

        def batch(start: int) -> list[Record]:
            count = min(BATCH, seeds.stop - start)
            arguments = map(str, (path, start, count))
            with unix_port.start_fastest(script, *arguments, *more) as process:
                output, _ = process.communicate()
            if process.returncode:
                raise RuntimeError(f"self-play failed:\n{output[-2000:]}")
            on_games(count)
            return [read(line) for line in output.splitlines()]

        with ThreadPoolExecutor(jobs) as pool:
            return [record for part in pool.map(batch, seeds[::BATCH]) for record in part]


def join(parts: Sequence[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def describe(moves: Ints) -> Samples:
    """The position after each of a game's `moves`, with no label yet."""
    plies = np.arange(len(moves))
    boards, squares = (np.array(list(table))[moves] for table in (BOARD_OF, SQUARE_OF))
    marks = np.zeros((len(moves), 9), dtype=np.int64)
    marks[plies, boards] = POWERS[squares] * (plies % 2 + 1)
    after = marks.cumsum(axis=0)
    before = after - marks
    for patterns in (before, after):
        patterns[::2] = SWAPPED[patterns[::2]]  # where O is to move
    padded = np.column_stack([CLASS_OF[before], np.full(len(moves), _DRAWN)])
    partners = padded[plies[:, None], _PARTNERS[squares]]
    return Samples(CLASS_OF[after], squares, partners, np.zeros(len(moves)))


def _positions(record: str, most_boards: bool) -> Samples:
    moves, values, chosen = np.array(record.split(), dtype=np.int64).reshape(-1, 3).T
    searched = values != selfplay.UNSEARCHED
    labels = logistic(np.clip(values / LOGIT, -20, 20)).tolist()
    if not searched[-1]:
        labels[-1] = _score_of_last_move(moves.tolist(), most_boards)
    for ply in range(len(moves) - 2, -1, -1):
        if chosen[ply]:
            later = LATER if searched[ply] else 1.0
            labels[ply] = (1 - later) * labels[ply] + later * (1 - labels[ply + 1])

    # The search never asks the tables about the empty grid, a win in one or the last move.
    keep = np.flatnonzero(values[1:-1] != Engine.WIN - 1)
    return describe(moves).pick(keep)._replace(labels=np.array(labels)[keep + 1])


def _score_of_last_move(moves: list[int], most_boards: bool) -> float:
    game = Ultimate(most_boards)
    for move in moves:
        game.play(move)
    return 0.5 if game.result == "draw" else float(game.result != game.turn)
