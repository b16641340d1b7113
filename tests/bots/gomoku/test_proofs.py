"""What an analysis calls proven, against plain solvers."""

import collections
import functools

import pytest

from ninefold.bots import Block, analyse, start_analysis
from support.gomoku import WINDOWS, drawn, gaps, played, scattered, stones, wins_by_fours


def analyses(questions):
    """For each game's moves and a budget in ms: a move, its score and whether that is proven."""
    block = Block()
    searches = (start_analysis(played(moves), ms, block) for moves, ms in questions)
    return [(search.finish(), search.score, search.proven) for search in searches]


def needs(own, other):
    """The empty cells of each five that a player can still make."""
    return frozenset(window & ~own for window in WINDOWS if not window & other)


@functools.lru_cache(1 << 16)
def solve(own, other):
    """The mover's score with best play, from each side's `needs`."""
    cells = functools.reduce(int.__or__, own | other, 0)
    best = 0 if cells else 500
    while cells and best < 1000:
        cell = cells & -cells
        cells ^= cell
        best = max(best, after(own, other, cell))
    return best


def after(own, other, cell):
    if cell in own:
        return 1000
    left = frozenset(need for need in other if not need & cell)
    return 1000 - solve(left, frozenset(need & ~cell for need in own))


def test_no_proof_of_an_ending_is_wrong():
    endings = [scattered(seed, 68 + seed % 13) for seed in range(2000)]
    verdicts = collections.Counter()
    questions = [(moves, (10, 130, 400)[n % 3]) for n, moves in enumerate(endings)]
    for moves, (move, score, proven) in zip(endings, analyses(questions), strict=True):
        if proven:
            own, other = stones(played(moves))
            sides = needs(own, other), needs(other, own)
            assert score == after(*sides, 1 << move), moves
            assert score == 1000 or score == solve(*sides), moves
            verdicts[score, any(sides)] += 1
    assert min(verdicts[0, True], verdicts[500, True], verdicts[1000, True]) >= 10, verdicts


def test_a_win_by_threes_holds_against_every_reply():
    """The bot only suggests the attacker's moves. Each line must end in a plain win by fours."""
    starts = [scattered(seed, 12 + seed % 20) for seed in range(150)]
    seen = analyses([(moves, 130) for moves in starts])
    won = [moves for moves, (_, score, _) in zip(starts, seen, strict=True) if score == 1000]
    open_lines = [moves for moves in won if not wins_by_fours(*stones(played(moves)), 6)][:8]
    assert len(open_lines) == 8
    while open_lines:
        answers = zip(open_lines, analyses([(moves, 4000) for moves in open_lines]), strict=True)
        open_lines = []
        for moves, (move, score, _) in answers:
            assert score == 1000, moves
            other, own = stones(played([*moves, move]))
            assert not gaps(other, own, 4), moves
            for reply in set(range(81)) - {*moves, move}:
                if not any(wins_by_fours(own, other | 1 << reply, n) for n in (0, 1, 2, 6)):
                    open_lines.append([*moves, move, reply])


def test_every_win_in_two_is_proven_on_the_smallest_budget():
    games = [played(scattered(seed, 20 + seed % 45)) for seed in range(300)]
    games = [game for game in games if wins_by_fours(*stones(game), 1)]
    assert len(games) > 100
    for game, (move, *verdict) in zip(games, analyses([(g.moves, 1) for g in games]), strict=True):
        own, other = stones(game)
        assert verdict == [1000, True] and len(gaps(own | 1 << move, other, 4)) > 1, game.moves


@pytest.mark.parametrize(
    ("diagram", "verdict"),
    [
        pytest.param(". XOOOO*... .....X .....X .....X", (1, True), id="a block that wins"),
        pytest.param("*OOOO*... . . ..XXX....", (0, True), id="an open four"),
    ],
)
def test_a_forced_block_is_judged(diagram, verdict):
    game, starred = drawn(diagram)
    seen = analyse(game, 1)
    assert seen.move in starred
    assert seen[1:3] == verdict


def test_two_fours_that_share_their_gap_are_no_loss():
    game, starred = drawn("XOOOO*... .....O .....O .....O .....O .....X")
    seen = analyse(game, 1)
    assert ({seen.move}, seen.proven) == (starred, False)
