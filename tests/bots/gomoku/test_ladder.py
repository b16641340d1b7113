"""Level 1. In each diagram X is to move, and the stars are all the moves that it may choose."""

import itertools

import pytest

from ninefold.bots import best_move
from support.gomoku import drawn, played

# From the top rung down, each as one row of the board.
RUNGS = {
    "own four": "OXXXX*...",
    "opponent's four": "XOOOO*...",
    "own open three": "..*XXX*..",
    "opponent's open three": "..*OOO*..",
    "own blocked three": "OXXX*....",
    "opponent's blocked three": "XOOO*....",
    "own open two": "..*XX*...",
    "opponent's open two": "..*OO*...",
}


def choices(game, seeds=16):
    return {best_move(game, 1, seed) for seed in range(seeds)}


def assert_plays_the_stars(diagram):
    game, starred = drawn(diagram)
    assert choices(game) == starred


@pytest.mark.parametrize(("higher", "lower"), list(itertools.combinations(RUNGS, 2)))
def test_a_higher_rung_comes_before_a_lower(higher, lower):
    assert_plays_the_stars(f"{RUNGS[lower].replace('*', '.')} . . . . {RUNGS[higher]}")


def test_the_lowest_shape_comes_before_a_cell_that_is_only_near():
    assert_plays_the_stars("X . . ..*OO*...")


@pytest.mark.parametrize("swap", [str, lambda row: row.translate(str.maketrans("XO", "OX"))])
@pytest.mark.parametrize(
    "row",
    [
        ".*XXXX*..",
        "XXXX*....",
        "....*XXXX",
        ".XX*XX...",
        "OX*XXXO..",
        "..X*XX...",
        ".XXX*....",
        "XXX*.....",
        "OXX*X*...",
        "OX*X*XO..",
        "O*XXX*O..",
        "..*X*X*..",
        "..X**X...",
    ],
)
def test_a_shape_is_extended_or_blocked_at_a_free_end_or_in_its_gap(row, swap):
    assert_plays_the_stars(f". {swap(row)}")


@pytest.mark.parametrize(
    ("gapped", "below"),
    [
        ("OXX*XXO..", "opponent's four"),
        ("XO*OOOX..", "own open three"),
        ("..XX*X...", "opponent's open three"),
        ("..OO*O...", "own blocked three"),
        ("OX*XX*...", "opponent's blocked three"),
        ("XO*OO*...", "own open two"),
        ("..*X*X*..", "opponent's open two"),
    ],
)
def test_a_gapped_shape_ranks_with_the_solid_one(gapped, below):
    assert_plays_the_stars(f"{RUNGS[below].replace('*', '.')} . . . . {gapped}")


@pytest.mark.parametrize(
    "diagram",
    [
        ". ....* ....O ....O ....O ....*",
        ". .* ..O ...O ....O .....*",
        ". .......* ......O .....O ....O ...*",
        "....O .....O ......O .......O ........*",
        "....* ...O ..O .O O",
        "........O ........O ........O ........O ........*",
    ],
)
def test_shapes_count_in_every_direction_and_on_the_edge(diagram):
    assert_plays_the_stars(diagram)


@pytest.mark.parametrize(
    "dead",
    [
        "OXXXXO... . . .",  # blocked at both ends
        "XXXXO.... . . .",  # the edge blocks like a stone
        "O.XXXO... . . .",  # room for four only
        "...X ..X .X .",  # a diagonal of four cells
        "........X XX . .",  # a row does not run on into the next
        "OXX...... . . .",  # a blocked two has no rung
    ],
)
def test_a_shape_that_cannot_grow_is_passed_over(dead):
    assert_plays_the_stars(f"{dead} . ...*OO*..")


@pytest.mark.parametrize(
    ("stone", "near"),
    [
        (40, {30, 31, 32, 39, 41, 48, 49, 50}),
        (0, {1, 9, 10}),
        (17, {7, 8, 16, 25, 26}),
        (72, {63, 64, 73}),
        (80, {70, 71, 79}),
    ],
)
def test_with_no_shape_it_plays_next_to_a_stone(stone, near):
    assert choices(played([stone]), seeds=50) == near
