"""Checks every answer to every puzzle that ships, by solvers that are not the miner's."""

from tqdm import tqdm

from ninefold.games.game import Game
from ninefold.games.question import SLOWER

from ..puzzles import checker


def main(rules: type[Game]) -> None:
    puzzles = [puzzle for _, puzzle in checker.read(rules)]
    verdicts = sum(checker.check(rules, it) for it in tqdm(puzzles, unit=" puzzles", disable=None))
    slower = sum(any(it.judge([move])[0] == SLOWER for move in range(81)) for it in puzzles)
    print(f"{len(puzzles)} puzzles: all {verdicts:,} verdicts hold")
    print(f"in {slower} of them, a first move wins more slowly")
