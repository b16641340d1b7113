"""With pruning off, the kernel's value is that of a plain minimax over the same weights."""

import functools
import itertools

import numpy as np
import pytest

from ninefold.bots import Block, Search
from ninefold.engine.search import WIN
from ninefold.games.gomoku import bot
from ninefold.games.gomoku.kernels.patterns import FIVE_LIFE, KINDS
from ninefold_tools.compiler.reference import ReferenceBlock
from support.gomoku import WINDOWS, gaps, played, scattered, stones

LINES = [
    [r * 9 + c for r in range(9) for c in range(9) if down * r + right * c == n]
    for down, right in ((1, 0), (0, 1), (1, 1), (1, -1))
    for n in range(-8, 17)
]
MASKS = {sum(1 << cell for cell in line): line for line in LINES if len(line) >= 5}
SORTED = sorted(itertools.combinations_with_replacement(range(7), 4), key=lambda four: four[::-1])
KIND_OF = {four: min(n, KINDS - 2) for n, four in enumerate(SORTED)}
TABLES = ReferenceBlock().kernel("gomoku", "search").tables.weights
WEIGHTS = np.array([list(neuron.weights) for neuron in TABLES.neurons])
BIASES = np.array([neuron.bias for neuron in TABLES.neurons])
FEATURE_OF = list(TABLES.feature_of)
WORDS = [(sums.first, sums.second, sums.third) for sums in TABLES.addends]
ADDENDS = np.array([[(word % 2**15, word >> 15) for word in words] for words in WORDS])


def additions(row):
    return {n: row[:n] + "X" + row[n + 1 :] for n, mark in enumerate(row) if mark == "."}


@functools.cache
def can_reach(row, fives, moves):
    """Can so many moves on one line bring about so many ways to make five?"""
    if moves:
        return any(can_reach(after, fives, moves - 1) for after in additions(row).values())
    return sum("XXXXX" in after for after in additions(row).values()) >= fives


def rank(row):
    """From 1 for an open two to 5 for an open four, or else 0."""
    tests = ((5, 2, 0), (4, 1, 0), (3, 2, 1), (2, 1, 1), (1, 2, 2))
    return next((rank for rank, fives, moves in tests if can_reach(row, fives, moves)), 0)


@functools.cache
def read_line(mask, own, other):
    """The shape on a line, and the prospect of each cell that has one."""
    line = MASKS[mask]
    row = "".join("X" if own >> cell & 1 else "O" if other >> cell & 1 else "." for cell in line)
    stretch = max(row.split("O"), key=len)
    if len(stretch) < 5:
        return 0, []
    start = row.index(stretch)
    after = {line[start + n]: rank(grown) for n, grown in additions(stretch).items()}
    shape = int("1" + stretch[::-1].replace("X", "1").replace(".", "0"), 2)
    return shape, [(cell, raised) for cell, raised in after.items() if raised > rank(stretch)]


def sums(own, other):
    features, prospects = [], {}
    for mask in MASKS:
        shape, cells = read_line(mask, own & mask, other & mask)
        features.append(FEATURE_OF[shape])
        for cell, prospect in cells:
            prospects.setdefault(cell, []).append(prospect)
    for cell in range(81):
        features.append(KIND_OF[tuple(sorted([0, 0, 0, 0, *prospects.get(cell, ())])[-4:])])
    return ADDENDS[features].sum(axis=0)


def judgement(own, other):
    inputs = np.hstack([sums(own, other), sums(other, own)]).ravel()
    outputs = (WEIGHTS @ inputs + BIASES) // 256
    squares = outputs.clip(0, 1000) ** 2
    return int(squares[:4].sum() - squares[4:].sum()) // 256


def can_make_two_fours(own, other):
    return any(len(gaps(own | 1 << cell, other, 4)) > 1 for cell in gaps(own, other, 3))


@functools.cache
def minimax(own, other, depth, ply=0):
    """`depth` is in quarters of a ply."""
    threats = gaps(other, own, 4)
    if len(threats) > 1:
        return ply + 2 - WIN
    if threats:
        return -minimax(other, own | 1 << threats[0], depth, ply + 1)
    if can_make_two_fours(own, other):
        return WIN - ply - 3
    in_danger = can_make_two_fours(other, own)
    if depth <= (-2 if in_danger else 0):
        return judgement(own, other)
    fours = gaps(own, other, 3)

    def left_after(cell):
        if in_danger and cell in fours:
            return depth
        if depth <= 0:
            return depth - 1
        return max(0, depth - (2 if cell in fours or in_danger else 4))

    cells = [cell for cell in range(81) if not (own | other) >> cell & 1]
    return max((-minimax(other, own | 1 << n, left_after(n), ply + 1) for n in cells), default=0)


def test_the_life_of_the_player_to_move_is_that_of_a_count_from_scratch():
    block = ReferenceBlock()
    for seed in range(6):
        game = played(scattered(seed, 5 + 7 * seed))
        Search(bot.set_up, game, 8, 1, block).finish()
        own, other = stones(game)
        life = sum(FIVE_LIFE[(five & own).bit_count()] for five in WINDOWS if not five & other)
        found = [each for mask in MASKS for each in read_line(mask, own & mask, other & mask)[1]]
        for cell in range(81):
            prospects = [min(prospect, 3) for at, prospect in found if at == cell]
            life += 3 * sum(a * b for a, b in itertools.combinations(prospects, 2)) // 2
        if not can_make_two_fours(own, other):  # such a cell has a kind of its own, and no life
            assert block.kernel("gomoku", "search")._nodes[0].state.life == life


@pytest.mark.parametrize(("plies", "stones_played", "count"), [(1, 6, 6), (2, 56, 3), (3, 66, 3)])
def test_the_value_at_a_fixed_depth_is_that_of_a_plain_minimax(plies, stones_played, count):
    def think(search):
        kernel = yield from bot.set_up(search)
        yield from bot.deepen(search, kernel, 1 << 29, plies, fours=0, forks=False, selective=False)

    def searches():
        block = Block()
        for seed in itertools.count():
            game = played(scattered(seed, stones_played + seed % 8))
            search = Search(think, game, 8, seed, block)
            search.finish()
            if search.depth == plies and search.value:
                yield game, search

    for game, search in itertools.islice(searches(), count):
        assert search.value == minimax(*stones(game), 4 * plies), game.moves
