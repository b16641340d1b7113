"""Gomoku's ladder, its themes, and the careless games that they are found in."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial, reduce
from operator import or_

from ninefold.games import Gomoku
from ninefold.games.gomoku import themes
from ninefold.games.question import RIGHT, WRONG, Question, Theme
from ninefold.random_numbers import Dice

from . import proof
from .gomoku_solver import BITS, BOARD, GomokuSolver, cells_in, fives, fours, sides, spans
from .proof import NEVER, Answers, Course, Unfit, one_move, require

Pose = Callable[[Gomoku, GomokuSolver], Question]

CHOICES = range(4, 9)  # of fours to make, in a "win in N"
MOST_RIGHT = 2  # first moves: an open three has two ends
MOST_SLOWER = 3
GLANCE, PROOF = 40, 1800  # the solver's patience
NUDGES = 2500
RIPE = 120  # nudges between tries at a proof, once the win is long enough
PLENTY = 25  # of threes to make


def _find(pose: Pose, stones: range, dice: Dice) -> Question:
    game = _self_play(dice, dice.choice(stones), careless=dice.choice((2, 4, 6)))
    require(not game.result)
    return pose(game, GomokuSolver(PROOF))


def _find_win(length: int, stones: range, dice: Dice) -> Question:
    """Sharp wins are rare in such games, so this moves a stone at a time to climb towards one."""
    moves, best = _self_play(dice, dice.choice(stones), careless=0).moves, (0, 0, 0)
    ripe = 0
    for _ in range(NUDGES):
        tried = moves[:]
        tried[dice.below(len(moves))] = dice.choice(cells_in(_near(*sides(moves))))
        with suppress(Unfit):
            merit = _merit(length, *sides(tried))
            require(merit >= best)
            moves, best = tried, merit
        ripe += best[:2] == (length, CHOICES.start)
        if ripe == RIPE:
            ripe, game = 0, Gomoku()
            for move in moves:
                game.play(move)
            with suppress(Unfit):
                return win(length, game, GomokuSolver(PROOF))
    raise Unfit


def _merit(length: int, own: int, other: int) -> tuple[int, int, int]:
    """First a win that is long enough, and then enough fours to choose from.

    Threes to make are the stuff of a longer win. Once it is long enough, they are rival wins.
    """
    lines, choices = spans(own, other), len(fours(own, other))
    require(not lines[4] and not spans(other, own)[4] and choices < CHOICES.stop)
    needed = GomokuSolver(GLANCE).needed((own, other)) % NEVER  # 0 with no win
    threes = (lines[2] & ~own).bit_count()
    require(needed <= length)
    if needed < length:
        return needed, 0, min(threes, PLENTY)
    return needed, min(choices, CHOICES.start), -threes


def _self_play(dice: Dice, stones: int, careless: int) -> Gomoku:
    """They like to make threes, and overlook wins. They see threats, except in the last few."""
    game = Gomoku()
    game.play(dice.choice((30, 31, 40)))
    own, other = 0, BITS[game.moves[0]]
    while not game.result and len(game.moves) < stones:
        near, lines = _near(own, other), spans(own, other)
        if len(game.moves) < stones - careless:
            open_fours = [at for at in fours(other, own) if len(fives(other | BITS[at], own)) > 1]
            liked = near & ~lines[3] & lines[dice.choice((1, 1, 2))]
            moves = open_fours or cells_in(liked & spans(other, own)[2] or liked)
        else:
            moves = cells_in(near & lines[dice.choice((1, 2, 3))])
        game.play(dice.choice(moves or cells_in(near)))
        own, other = other, own | BITS[game.moves[-1]]
    return game


def _near(own: int, other: int) -> int:
    """The empty cells next to a stone."""
    stones = own | other
    beside = reduce(or_, (stones << step | stones >> step for step in (1, 9, 10, 11)))
    return beside & BOARD & ~stones


def five(game: Gomoku, solver: GomokuSolver) -> Question:
    own, other = solver.position(game)
    require(len(fives(own, other)) == 1)
    return proof.win(themes.FIVE, game, solver, 1, cue=cells_in(spans(own, other)[4] & own))


def block(game: Gomoku, solver: GomokuSolver) -> Question:
    return _stop(themes.BLOCK, 1, game, solver)


def open_three(game: Gomoku, solver: GomokuSolver) -> Question:
    require(not fours(*solver.position(game)))  # which would put off the block
    return _stop(themes.OPEN_THREE, 2, game, solver)


def _stop(theme: Theme, length: int, game: Gomoku, solver: GomokuSolver) -> Question:
    """The other side threatens to win in `length`. A move either allows that or ends the attack."""
    own, other = solver.position(game)
    line = cells_in(spans(other, own)[5 - length] & other)
    require(len(line) == 5 - length and not fives(own, other))
    require(solver.needed((other, own)) == length)
    answers: Answers = {}
    for move in game.legal_moves():
        position = other, own | BITS[move]
        if solver.needed(position) == NEVER:
            answers[move] = RIGHT, ()
        else:
            require(solver.needed(position) == length)
            reply, after = solver.quickest(position, length)
            answers[move] = WRONG, (reply, *solver.play_out(after))
    require((RIGHT, ()) in answers.values())
    return one_move(theme, game, line, answers)


def fork(game: Gomoku, solver: GomokuSolver) -> Question:
    """Neither side has a three, and one move alone makes two that win."""
    own, other = position = solver.position(game)
    require(not fours(own, other) and not fours(other, own))
    threes = cells_in(spans(own, other)[2] & ~own)
    # To save time: each open three gives three ways or more to make a four.
    require(any(len(fours(own | BITS[move], other)) >= 6 for move in threes))
    answers: Answers = {}
    cue: list[int] = []
    for move, after in solver.attacks(position):
        needed, reply, _ = solver.defence(after)
        if needed == NEVER:
            answers[move] = WRONG, reply
        else:
            require(needed == 2 and not cue)
            answers[move] = RIGHT, solver.play_out(after)
            cue = cells_in(spans(*after)[3] & own)
    require(len(cue) == 4)
    return one_move(themes.FORK, game, cue, answers)


def open_four(game: Gomoku, solver: GomokuSolver) -> Question:
    own, other = solver.position(game)
    three = cells_in(spans(own, other)[3] & own)
    require(len(three) == 3)
    return proof.win(themes.OPEN_FOUR, game, solver, 2, MOST_RIGHT, cue=three)


def win(length: int, game: Gomoku, solver: GomokuSolver) -> Question:
    own, other = solver.position(game)
    puzzle = proof.win(themes.WIN, game, solver, length, MOST_RIGHT, MOST_SLOWER)
    for line in puzzle.lines[RIGHT]:  # only fours may win in time, as the player is told
        mine, theirs = own, other
        for move, reply in zip(line[::2], line[1::2], strict=False):
            require(move in fours(mine, theirs))
            mine, theirs = mine | BITS[move], theirs | BITS[reply]
    return puzzle


def _course(pose: Pose, stones: range, rungs: int = 1) -> Course:
    return Course(partial(_find, pose, stones), rungs)


LADDER = (
    _course(five, range(8, 11)),
    _course(block, range(7, 11)),
    _course(five, range(11, 17)),
    _course(block, range(11, 17)),
    _course(open_three, range(11, 17)),
    _course(fork, range(11, 17)),
    _course(five, range(17, 23)),
    _course(block, range(17, 23)),
    _course(open_three, range(17, 23)),
    _course(fork, range(17, 23)),
    _course(open_four, range(17, 27), 2),
    *(Course(partial(_find_win, n, range(10 + 4 * n, 19 + 4 * n)), 3) for n in range(2, 7)),
)
