"""The files of puzzles, and plain solvers that share no code with the bots or with the solver."""

from collections import Counter
from functools import cache
from pathlib import Path

from ninefold.games import Gomoku, Ultimate
from ninefold.puzzles import book

from . import gomoku
from .games import played

RULES = {"ultimate": Ultimate, "gomoku": Gomoku}
ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
KEYS = [[b // 3 * 27 + b % 3 * 3 + s // 3 * 9 + s % 3 for s in range(9)] for b in range(9)]
HOPELESS = 99

_worked = {"a": Counter(), "d": Counter()}


def puzzles(name, path=None):
    """The length and the game of each puzzle in a file."""
    lines = Path(path or book.path_of(name)).read_text(encoding="ascii").splitlines()
    numbers = [list(map(int, line.split())) for line in lines if not line.startswith("#")]
    return [(length, played(RULES[name], moves)) for length, *moves in numbers]


def finish(job):
    """What a job returns, and how many steps it took."""
    steps = 0
    try:
        while True:
            steps += 1
            next(job)
    except StopIteration as end:
        return end.value, steps


def winning_moves(game, left):
    """Every move with which the player to move wins within `left` moves, in Gomoku by fours."""
    if game.name == "gomoku":
        own, other = gomoku.stones(game)
        fives = gomoku.gaps(own, other, 4)
        fours = gomoku.gaps(own, other, 3) if left > 1 else []
        return sorted({*fives, *(m for m in fours if gomoku.four_wins(own, other, m, left - 1))})
    letters = ".ad" if game.turn == "X" else ".da"
    boards = tuple("".join(letters[game.cells[key]] for key in keys) for keys in KEYS)
    sent_to = next(keys.index(game.moves[-1]) for keys in KEYS if game.moves[-1] in keys)
    return sorted(
        KEYS[board][square]
        for board, square, after in _moves(boards, sent_to, "a")
        if _cannot_escape(after, square, left - 1)
    )


def forget():
    """Free what was learnt about one position, which is of no use in the next."""
    _attacker_wins.cache_clear()
    for worked in _worked.values():
        worked.clear()


# In Ultimate a board is nine letters: "a" for the attacker, "d" for the defender, or ".".


@cache
def _has_row(board, letter):
    return any(board[a] == board[b] == board[c] == letter for a, b, c in ROWS)


@cache
def _marks(board, letter):
    """Each square of a board that may be played, with the board that results."""
    if _has_row(board, "a") or _has_row(board, "d"):
        return []
    return [(s, board[:s] + letter + board[s + 1 :]) for s in range(9) if board[s] == "."]


def _moves(boards, sent_to, letter):
    for board in [sent_to] if _marks(boards[sent_to], letter) else range(9):
        for square, marked in _marks(boards[board], letter):
            yield board, square, (*boards[:board], marked, *boards[board + 1 :])


@cache
def _short_of_board(board):
    """How many marks the attacker lacks to take a board, or -1 if the defender has taken it."""
    if _has_row(board, "d"):
        return -1
    rows = [[board[square] for square in row] for row in ROWS]
    return min((row.count(".") for row in rows if "d" not in row), default=HOPELESS)


@cache
def _short_of_game(lacks):
    """The fewest marks that could win the game for the attacker."""
    rows = [[lacks[board] for board in row] for row in ROWS]
    if [-1, -1, -1] in rows:
        return HOPELESS
    return min((sum(row) for row in rows if -1 not in row), default=HOPELESS)


def _short(boards):
    return _short_of_game(tuple(map(_short_of_board, boards)))


def _some_move(works, boards, sent_to, letter, left):
    """Whether any move works. Those that have often worked are tried first, which is quicker."""
    worked = _worked[letter]
    moves = sorted(_moves(boards, sent_to, letter), key=lambda move: -worked[move[:2]])
    for board, square, after in moves:
        if works(after, square):
            worked[board, square] += 1 << left
            return True
    return False


def _cannot_escape(boards, sent_to, left):
    short = _short(boards)
    if short == 0 or short > left:
        return short == 0
    return not _some_move(lambda *at: not _attacker_wins(*at, left), boards, sent_to, "d", left)


@cache
def _attacker_wins(boards, sent_to, left):
    if _short(boards) > left:
        return False
    return _some_move(lambda *at: _cannot_escape(*at, left - 1), boards, sent_to, "a", left)
