"""Level 1 plays each board as ordinary tic-tac-toe."""

import functools

import pytest

from ninefold.bots import Block, best_move, start_search
from ninefold.games import Ultimate
from ninefold.games.classic.rules import outcome
from ninefold.games.game import DRAWN
from ninefold.games.ultimate.rules import BOARD_OF, CELLS_OF, SQUARE_OF
from support.games import random_game


@functools.cache
def value_after(squares, square, player):
    squares = (*squares[:square], player, *squares[square + 1 :])
    if result := outcome(squares):
        return int(result != DRAWN)
    return -max(value_after(squares, n, 3 - player) for n in range(9) if not squares[n])


def is_best(squares, square, player):
    values = {n: value_after(tuple(squares), n, player) for n in range(9) if not squares[n]}
    return values[square] == max(values.values())


@pytest.mark.parametrize("seed", range(6))
def test_it_picks_the_board_and_then_the_square_by_minimax(seed):
    game, free_moves = Ultimate(), 0
    for played in random_game(Ultimate, seed).moves:
        move, player = best_move(game, 1, seed), 1 + len(game.moves) % 2
        board = BOARD_OF[move]
        assert is_best([game.cells[cell] for cell in CELLS_OF[board]], SQUARE_OF[move], player)
        if game.forced_board is None:
            free_moves += 1
            assert is_best(game.boards, board, player)
        game.play(played)
    assert free_moves > 1


def test_even_a_free_move_on_the_empty_grid_is_a_small_search():
    search = start_search(Ultimate(), 1, 1, Block())
    search.finish()
    assert search.positions <= 6000  # what a Pico does in 0.2 s
