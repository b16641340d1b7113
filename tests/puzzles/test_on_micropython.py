"""The solver as machine code, on the puzzles that ship."""

import ast

import pytest

from ninefold.puzzles import book
from ninefold_tools.training import puzzle_miner
from support.puzzles import puzzles, winning_moves

FIRST_HINTS = """
from ninefold.engine.block import Block
from ninefold.games import Gomoku, Ultimate
from ninefold.puzzles import book, solver
def job(game):
    for move in (yield from book.look_up(game.name, 0)):
        game.play(move)
    print((game.moves, (yield from solver.winning_move(game, 2, Block()))))
for rules in Ultimate, Gomoku:
    list(job(rules()))
"""


@pytest.mark.parametrize("name", book.GAMES)
def test_every_move_that_a_player_could_try_is_settled_in_time(name):
    for length, game in puzzles(name):
        puzzle_miner.explore(game, length)  # which raises at an answer that takes too many steps


def test_the_pico_reads_a_puzzle_from_its_flash_and_solves_it(repl_pico):
    for name, line in zip(book.GAMES, repl_pico.exec(FIRST_HINTS).splitlines(), strict=True):
        (moves, hint), (length, game) = ast.literal_eval(line), puzzles(name)[0]
        assert moves == game.moves
        assert hint in winning_moves(game, length)
