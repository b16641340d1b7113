"""The firmware's review of a game, run to its end and laid out move by move."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeVar

from ninefold.bots import analysis_ms
from ninefold.engine import annotator
from ninefold.engine.block import Block
from ninefold.engine.costs import BLUNDER, MISTAKE
from ninefold.engine.punishment import PUNISHMENT_MS, punishment
from ninefold.engine.search import SURE_WIN
from ninefold.games.game import Game

T = TypeVar("T")


def verdict_on(cost: int) -> str:
    """The word "blunder", the word "mistake", or nothing."""
    return "blunder" if cost >= BLUNDER else "mistake" if cost >= MISTAKE else ""


@dataclass(frozen=True)
class Judged:
    ply: int  # 0 for X's first move, 1 for O's
    side: str
    move: int
    before: float  # the mover's expected points with the best move
    after: float  # and with this one
    best: int
    verdict: str
    line: tuple[int, ...]  # the moves that punish a mistake or the turning point


@dataclass(frozen=True)
class Review:
    game: Game
    chances: list[float]  # X's expected points at the start and after each move
    moves: list[Judged]
    turning_point: Judged | None


def review(
    game: Game, progress: Callable[[float], object] = lambda done: None, level: int | None = None
) -> Review:
    """The board's own review or, with a `level` of `analyse`, one with that much more search.

    `progress` hears how much is done, from 0 to 1, and may raise to stop.
    """
    extra_ms = 0 if level is None else analysis_ms(level)
    found, block = annotator.Review(game, extra_ms=extra_ms), Block()
    for _ in found.run(block):
        progress(found.progress / 100)
    turned = found.turning_point()

    def judge(ply: int, move: int) -> Judged:
        side, verdict, line = "XO"[ply % 2], verdict_on(found.costs[ply]), b""
        if verdict or ply == turned:
            _, line = finish(punishment(found.position(ply + 1), block, PUNISHMENT_MS + extra_ms))
        before, after = (found.chance(at, side) / SURE_WIN for at in (ply, ply + 1))
        best = found.better[ply] if found.costs[ply] else move
        return Judged(ply, side, move, before, after, best, verdict, tuple(line))

    moves = [judge(ply, move) for ply, move in enumerate(game.moves)]
    progress(1.0)
    chances = [chance / SURE_WIN for chance in found.chances]
    return Review(game.copy(), chances, moves, None if turned is None else moves[turned])


def finish(job: Generator[None, None, T]) -> T:
    """Run a job of the firmware's without a pause, and return its answer."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            answer: T = end.value
            return answer
