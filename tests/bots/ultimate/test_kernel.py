"""The kernel against a plain minimax that shares nothing with it but the tables."""

import functools
import math
import struct

import numpy as np
import pytest

from ninefold.bots import best_move, start_search
from ninefold.engine.block import Block
from ninefold.engine.search import WIN, Search
from ninefold.games import Ultimate
from ninefold.games.classic.rules import LINES, three_in_a_row
from ninefold.games.ultimate import bot
from ninefold.games.ultimate.kernels import search as kernel
from ninefold.games.ultimate.kernels.position import OPEN
from ninefold.games.ultimate.rules import CELLS_OF, SQUARE_OF
from ninefold_tools.compiler.reference import ReferenceBlock
from support.games import before_the_end, played, random_game

TABLES = ReferenceBlock().kernel("ultimate", "search").tables
FORMULA, NETWORK = TABLES.formula, TABLES.network
GRID = np.arange(9).reshape(3, 3)
TURNS = [np.rot90(grid, turns).ravel().tolist() for grid in (GRID, GRID.T) for turns in range(4)]
KIND = [0, 1, 0, 1, 2, 1, 0, 1, 0]
RULES = (Ultimate, lambda: Ultimate(most_boards=True))


@functools.cache
def terms(most_boards):
    """The tables for a rule: chance, sent, tempo, stake, and a worth for each kind."""
    table = FORMULA.most_boards if most_boards else FORMULA.usual
    return list(zip(*((s.chance, s.sent, s.tempo, s.stake, *s.worth) for s in table), strict=True))


def shapes(cells, player):
    digit = {"X": [0, 1, -1], "O": [0, -1, 1]}[player]
    patterns = [sum(digit[cells[c]] * 3**n for n, c in enumerate(board)) for board in CELLS_OF]
    return [FORMULA.by_pattern[abs(pattern)] ^ (pattern < 0) for pattern in patterns]


@functools.cache
def rows(board, squares, mark, shape):
    """What a board adds to each of one player's looks."""
    cells = []
    for owner, view in ((mark, "own"), (3 - mark, "other")) if shape >= OPEN else ():
        for n, square in enumerate(squares):
            if square == owner:
                cells.append((getattr(NETWORK.marks, view), n))
            elif not square and three_in_a_row([*squares[:n], owner, *squares[n + 1 :]]):
                cells.append((getattr(NETWORK.threats, view), n))
    by_board = NETWORK.shapes[shape].by_board
    return [by_board[t[board]] + sum(row[9 * t[board] + t[n]] for row, n in cells) for t in TURNS]


@functools.cache
def network(cells, turn):
    """For the player to move."""
    value = 0
    for mark, player in enumerate("XO", 1):
        boards = [bytes(cells[cell] for cell in board) for board in CELLS_OF]
        for look in zip(
            *map(rows, range(9), boards, [mark] * 9, shapes(cells, player)), strict=True
        ):
            low, high = struct.unpack("<hh", struct.pack("<i", sum(look)))
            value += low * high // 1024 * (1 if player == turn else -1)
    return value


def evaluate(game):
    """For the player to move: the formula, and the network's view from before the last move."""
    chance, sent, tempo, stake, *worth = terms(game.most_boards)
    players, target = ("XO" if game.turn == "X" else "OX"), SQUARE_OF[game.moves[-1]]
    own, other = (shapes(game.cells, player) for player in players)
    own_lines, other_lines = (
        sum(math.prod(chance[view[board]] for board in line) for line in LINES)
        for view in (own, other)
    )
    before = bytearray(game.cells)
    before[game.moves[-1]] = 0
    pulls = sum(
        math.prod(chance[view[board]] for board in line if board != target)
        for view in (shapes(before, player) for player in players)
        for line in LINES
        if target in line
    )
    shape = own[target]
    value = 4 * (sent[shape] + sum(worth[KIND[b]][own[b]] for b in range(9)))
    lines = (own_lines + other_lines) // 256
    value += (lines * (tempo[shape]) + pulls * (stake[shape])) // 4096
    return value - (other_lines - own_lines) // 8192 - network(bytes(before), players[1])


def value_after(game, move, depth, ply):
    game.play(move)
    value = -minimax(game, depth - 1, ply + 1)
    game.undo()
    return value


def minimax(game, depth, ply=0):
    if game.result:
        return 0 if game.result == "draw" else WIN - ply if game.result == game.turn else ply - WIN
    if depth == 0:  # the horizon still sees a line in one
        for move in game.legal_moves():
            game.play(move)
            won = three_in_a_row(game.boards)
            game.undo()
            if won:
                return WIN - ply - 1
        return evaluate(game)
    return max(value_after(game, move, depth, ply) for move in game.legal_moves())


def search_to(game, depth):
    def think(search):
        return bot.deepen(search, 1 << 29, depth, selective=False)

    search = Search(think, game, 8, 1, Block())
    search.finish()
    return search


def assert_agrees_with_minimax(game, depth):
    if len(game.legal_moves()) > 1:
        search = search_to(game, depth)
        assert search.value == minimax(game, depth)
        assert search.value == value_after(game, search.move, depth, 0)


@pytest.mark.parametrize("plies", range(0, 40, 2))
def test_without_pruning_the_value_is_that_of_minimax(plies):
    game = random_game(RULES[plies % 3 == 0], plies, plies + plies // 2 % 2)
    for depth in (2, 3, 4) if len(game.legal_moves()) < 8 else (2, 3) if plies else (2,):
        assert_agrees_with_minimax(game, depth)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", range(40))
def test_without_pruning_endgames_have_the_value_of_minimax(seed, rules):
    game = before_the_end(rules, seed, 2 + seed % 6)
    for depth in (2, 3, 6) if len(game.moves) > 58 else (2, 3):
        assert_agrees_with_minimax(game, depth)


@pytest.mark.parametrize("rules", RULES)
def test_the_evaluation_treats_both_colours_alike(rules):
    tables = terms(rules().most_boards)
    for seed in range(50):
        game = random_game(rules, seed, seed)
        for x, o in zip(shapes(game.cells, "X"), shapes(game.cells, "O"), strict=True):
            assert all(table[x ^ 1] == table[o] for table in tables)
            assert list(NETWORK.shapes[x ^ 1].by_board) == list(NETWORK.shapes[o].by_board)
            assert all(worth[x] + worth[o] == 0 for worth in tables[4:])


def test_a_win_is_played_by_the_shortest_way_and_a_loss_by_the_longest():
    lengths = set()
    for seed in range(150):
        game = before_the_end(Ultimate, seed, 3 + seed % 4)
        exact = search_to(game, 7).value
        if WIN - abs(exact) <= 7:
            search = start_search(game, 8, seed, Block())
            game.play(search.finish())
            assert search.value == exact
            if len(game.legal_moves()) > 1:
                assert WIN - abs(search_to(game, 6).value) == WIN - abs(exact) - 1
            lengths.add(WIN - abs(exact))
    assert lengths >= {1, 3, 4, 5, 6, 7}


@pytest.mark.parametrize(("limit", "size"), [("MAX_PLY", 3), ("QUEUE_LENGTH", 100)])
def test_a_search_that_runs_out_of_stack_or_queue_stays_inside_them(monkeypatch, limit, size):
    monkeypatch.setattr(kernel, limit, size)
    block = ReferenceBlock()  # in which going past an end raises
    search = block.kernel("ultimate", "search")
    del search._nodes.items[kernel.MAX_PLY + 1 :], search._queue.items[kernel.QUEUE_LENGTH :]
    for seed in range(6):
        game = random_game(Ultimate, seed, 34)
        assert start_search(game, 5, seed, block).finish() in game.legal_moves()


@pytest.mark.parametrize("level", [2, 3, 5, 8])
def test_another_seed_brings_another_game(level):
    game = played(Ultimate, [40])
    first = best_move(game, level, 0)
    assert any(best_move(game, level, seed) != first for seed in range(1, 12))
