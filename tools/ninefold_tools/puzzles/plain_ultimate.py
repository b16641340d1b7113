"""A plain solver of Ultimate, which shares nothing with the miner's.

A board is nine letters: "a" for the attacker, "d" for the defender, or ".".
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache

from ninefold.games.game import Game

Boards = tuple[str, ...]

ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
KEYS = [[b // 3 * 27 + b % 3 * 3 + s // 3 * 9 + s % 3 for s in range(9)] for b in range(9)]
HOPELESS = 99

_worked = Counter[tuple[str, int, int]]()


def wins(game: Game, moves: int) -> bool:
    """Whether the player to move wins within so many moves."""
    return _attacker_wins(*_position(game, game.turn == "X"), moves)


def has_won(game: Game, moves: int) -> bool:
    """Whether the player who has just moved wins within so many more, whatever the reply."""
    return _cannot_escape(*_position(game, game.turn == "O"), moves)


def forget() -> None:
    """Free what was learnt about one puzzle, which is of no use in the next."""
    _attacker_wins.cache_clear()
    _worked.clear()


def _position(game: Game, x_attacks: bool) -> tuple[Boards, int]:
    letters, last = ".ad" if x_attacks else ".da", game.moves[-1]
    boards = tuple("".join(letters[game.cells[key]] for key in keys) for keys in KEYS)
    return boards, next(keys.index(last) for keys in KEYS if last in keys)


def _has_row(board: str, letter: str) -> bool:
    return any(board[a] == board[b] == board[c] == letter for a, b, c in ROWS)


@cache
def _marks(board: str, letter: str) -> list[tuple[int, str]]:
    """Each square of a board that may be played, with the board that results."""
    if _has_row(board, "a") or _has_row(board, "d"):
        return []
    marked = [(s, board[:s] + letter + board[s + 1 :]) for s in range(9) if board[s] == "."]
    return [(square, letter * 9 if _has_row(it, letter) else it) for square, it in marked]


def _moves(boards: Boards, sent_to: int, letter: str) -> Iterator[tuple[int, int, Boards]]:
    for board in [sent_to] if _marks(boards[sent_to], letter) else range(9):
        for square, marked in _marks(boards[board], letter):
            yield board, square, (*boards[:board], marked, *boards[board + 1 :])


@cache
def _short_of_board(board: str) -> int:
    """How many marks the attacker lacks to take a board, or -1 if the defender has taken it."""
    if _has_row(board, "d"):
        return -1
    rows = [[board[square] for square in row] for row in ROWS]
    return min((row.count(".") for row in rows if "d" not in row), default=HOPELESS)


@cache
def _short_of_game(lacks: tuple[int, ...]) -> int:
    """The fewest marks that could win the game for the attacker."""
    rows = [[lacks[board] for board in row] for row in ROWS]
    if [-1, -1, -1] in rows:
        return HOPELESS
    return min((sum(row) for row in rows if -1 not in row), default=HOPELESS)


def _short(boards: Boards) -> int:
    return _short_of_game(tuple(map(_short_of_board, boards)))


def _some_move(
    works: Callable[[Boards, int], bool], boards: Boards, sent_to: int, letter: str
) -> bool:
    """Whether any move works. Those that have often worked are tried first, which is quicker."""
    moves = sorted(
        _moves(boards, sent_to, letter), key=lambda move: -_worked[letter, move[0], move[1]]
    )
    for board, square, after in moves:
        if works(after, square):
            _worked[letter, board, square] += 1
            return True
    return False


def _cannot_escape(boards: Boards, sent_to: int, left: int) -> bool:
    short = _short(boards)
    if short == 0 or short > left:
        return short == 0
    return not _some_move(lambda *at: not _attacker_wins(at[0], at[1], left), boards, sent_to, "d")


@cache
def _attacker_wins(boards: Boards, sent_to: int, left: int) -> bool:
    if _short(boards) > left:
        return False
    return _some_move(lambda *at: _cannot_escape(at[0], at[1], left - 1), boards, sent_to, "a")
