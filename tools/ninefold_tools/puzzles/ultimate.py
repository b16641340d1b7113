"""Ultimate's ladder, its themes, and the careless games that they are found in."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from ninefold.games import Ultimate
from ninefold.games.classic.rules import LINES
from ninefold.games.game import BOARD_OF, CELLS_OF, EMPTY, O, X
from ninefold.games.question import RIGHT, WRONG, Question
from ninefold.games.ultimate import themes
from ninefold.random_numbers import Dice

from . import proof
from .proof import Answers, Course, Line, Unfit, one_move, require
from .ultimate_solver import UltimateSolver

Pose = Callable[[Ultimate, UltimateSolver], Question]

FEWEST_CHOICES = 4
MOST_OPEN_CELLS = 22  # for a win of several moves. More take too long to prove.


def _find(pose: Pose, marks: range, dice: Dice) -> Question:
    """In a game of random players, who may be the kind that seldom misses a board to take."""
    game, greed = Ultimate(), dice.choice((0, 5, 9))
    while not game.result and len(game.moves) < marks.stop:
        takes = _takes(game) if dice.below(10) < greed else []
        game.play(dice.choice(takes or game.legal_moves()))
    solver = UltimateSolver()
    while len(game.moves) > marks.start and solver.patience > 0:
        game.undo()
        with suppress(Unfit):
            return pose(game, solver)
    raise Unfit


def take(game: Ultimate, _: UltimateSolver) -> Question:
    takes = _takes(game)
    require(len(takes) == 1)
    pairs = _pairs(game, BOARD_OF[takes[0]], _mover(game))
    return one_move(themes.TAKE, game, pairs[takes[0]], _only(game, takes[0]))


def block(game: Ultimate, _: UltimateSolver) -> Question:
    threats = _pairs(game, _quiet_board(game), X + O - _mover(game))
    require(len(threats) == 1)
    ((gap, pair),) = threats.items()
    answers = _only(game, gap)
    for move in _each_move(game):
        if gap in game.legal_moves():
            answers[move] = WRONG, (gap,)
    return one_move(themes.BLOCK, game, (gap, *pair), answers)


def fork(game: Ultimate, _: UltimateSolver) -> Question:
    board, player = _quiet_board(game), _mover(game)
    require(not _pairs(game, board, X + O - player))
    forks = [
        (move, made) for move in _each_move(game) if len(made := _pairs(game, board, player)) > 1
    ]
    require(len(forks) == 1)
    ((move, threats),) = forks
    cue = set(threats).union(*threats.values()) - {move}
    return one_move(themes.FORK, game, cue, _only(game, move))


def safe(game: Ultimate, _: UltimateSolver) -> Question:
    _quiet_board(game)
    require(len(game.legal_moves()) >= FEWEST_CHOICES)
    answers: Answers = {}
    cue: list[int] = []
    for move in _each_move(game):
        takes = _takes(game)
        answers[move] = (WRONG, (takes[0],)) if takes else (RIGHT, ())
        for gap in takes:
            cue += gap, *_pairs(game, BOARD_OF[gap], _mover(game))[gap]
    require(list(answers.values()).count((RIGHT, ())) == 1)
    return one_move(themes.SAFE, game, cue, answers)


def win(length: int, game: Ultimate, solver: UltimateSolver) -> Question:
    open_cells = sum(not (game.cells[at] or game.boards[BOARD_OF[at]]) for at in range(81))
    require(len(game.legal_moves()) >= FEWEST_CHOICES and open_cells <= MOST_OPEN_CELLS)
    return proof.win(themes.WIN, game, solver, length)


def _course(pose: Pose, marks: range, rungs: int = 1) -> Course:
    return Course(partial(_find, pose, marks), rungs)


LADDER = (
    _course(take, range(4, 11)),
    _course(block, range(4, 11)),
    _course(take, range(11, 17)),
    _course(block, range(11, 17)),
    _course(fork, range(11, 17)),
    _course(safe, range(11, 29)),
    _course(take, range(23, 31)),
    _course(block, range(25, 33)),
    _course(fork, range(27, 35)),
    _course(safe, range(29, 43), 2),
    _course(partial(win, 1), range(30, 44)),
    _course(partial(win, 2), range(30, 50), 3),
    *(_course(partial(win, length), range(34, 81), 3) for length in range(3, 7)),
)


def _mover(game: Ultimate) -> int:
    return X if game.turn == "X" else O


def _each_move(game: Ultimate) -> Iterator[int]:
    """Each legal move, while it is on the board."""
    for move in game.legal_moves():
        game.play(move)
        yield move
        game.undo()


def _pairs(game: Ultimate, board: int, player: int) -> dict[int, Line]:
    """Each cell that would take an open board for `player`, with the two marks that it joins."""
    found: dict[int, Line] = {}
    for line in () if game.boards[board] else LINES:
        gap, *pair = sorted(
            (CELLS_OF[board][square] for square in line), key=game.cells.__getitem__
        )
        if (game.cells[gap], game.cells[pair[0]], game.cells[pair[1]]) == (EMPTY, player, player):
            found[gap] = tuple(pair)
    return found


def _takes(game: Ultimate) -> list[int]:
    boards = sorted({BOARD_OF[move] for move in game.legal_moves()})
    return [gap for board in boards for gap in _pairs(game, board, _mover(game))]


def _quiet_board(game: Ultimate) -> int:
    """The board to play in. Taking it must not be a better idea than the theme's."""
    board = game.forced_board
    if board is None or _takes(game):
        raise Unfit
    return board


def _only(game: Ultimate, right: int) -> Answers:
    """One right move of several. It must not be a blunder, which hands over a board."""
    moves, after = game.legal_moves(), game.copy()
    after.play(right)
    require(len(moves) >= FEWEST_CHOICES and not after.result and not _takes(after))
    return {move: (RIGHT if move == right else WRONG, ()) for move in moves}
