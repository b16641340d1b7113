"""Checks a question's verdict on every move, by the rules and by solvers of its own."""

from collections.abc import Callable, Iterator
from pathlib import Path

from ninefold.games import Ultimate, puzzle_book
from ninefold.games.classic.rules import outcome
from ninefold.games.game import BOARD_OF, CELLS_OF, Game
from ninefold.games.question import RIGHT, SLOWER, WRONG, Question

from . import plain_gomoku, plain_ultimate

SOLVERS = {"ultimate": plain_ultimate, "gomoku": plain_gomoku}
SOME_DAY = 41  # more moves than a player can have


class Unsound(Exception):
    pass


def read(rules: type[Game], path: Path | None = None) -> list[tuple[int, Question]]:
    """Each puzzle of a file, with its rung."""
    lines = (path or Path(puzzle_book.path_of(rules.name))).read_bytes().splitlines()
    return [(int(it[:2]), _parsed(rules, it)) for it in lines if not it.startswith(b"#")]


def _parsed(rules: type[Game], line: bytes) -> Question:
    job = puzzle_book.parse(rules, line)
    try:
        while True:
            next(job)
    except StopIteration as end:
        question: Question = end.value
        return question


def check(rules: type[Game], question: Question) -> int:
    """Raises Unsound at a verdict that is false. Returns how many it checked."""
    try:
        return sum(_check(_after(rules(), *question.moves), question, [], question.turns))
    finally:
        plain_ultimate.forget()


def _check(game: Game, question: Question, played: list[int], left: int) -> Iterator[int]:
    if not question.right_moves(played):
        raise Unsound(f"nothing is right after {game.moves}")
    for move in game.legal_moves():
        verdict, line = question.judge([*played, move])
        goes_on = verdict == RIGHT and left > 1
        after = _after(game, move)
        end = _after(after, *(line[:1] if goes_on else line))
        if goal := GOALS.get(question.theme.name):
            sound = verdict == (RIGHT if goal(after, question) else WRONG)
            sound &= verdict == RIGHT or _is_punished(question, after, end)
        else:
            length = 3 if question.theme.name == "double-three" else left
            sound = verdict == _verdict(after, length)
            sound &= goes_on or (not _wins(end) if verdict == WRONG else end.result == game.turn)
        if not sound:
            raise Unsound(f"{move} is not {verdict} after {game.moves}, by the line {line}")
        yield 1
        if goes_on:
            yield from _check(end, question, [*played, move, line[0]], left - 1)


def _verdict(after: Game, length: int) -> str | None:
    """On a move of a win in `length`. One that wins sooner has no place in it."""
    has_won = SOLVERS[after.name].has_won
    if not has_won(after, SOME_DAY):
        return WRONG
    if length > 1 and has_won(after, length - 2):
        return None
    return RIGHT if has_won(after, length - 1) else SLOWER


def _wins(game: Game, moves: int = SOME_DAY) -> bool:
    """Whether the player to move does."""
    return not game.result and bool(SOLVERS[game.name].wins(game, moves))


def _is_punished(question: Question, after: Game, end: Game) -> bool:
    """Whether a wrong line ends in what the person should have stopped."""
    if question.theme.name == "safe":
        return end.turn != after.turn and _took(end)
    stops = question.theme.name in ("block", "open-three") and not isinstance(end, Ultimate)
    return not stops or end.result == after.turn


def _after(game: Game, *moves: int) -> Game:
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def _took(game: Game) -> bool:
    """Whether the last move won a board of Ultimate."""
    last = game.moves[-1]
    return isinstance(game, Ultimate) and game.boards[BOARD_OF[last]] == game.cells[last]


def _ways(game: Game, board: int, mark: int) -> int:
    """How many cells would finish three of `mark` in a board. All of Classic is one."""
    cells = game.cells if game.size == 3 else [game.cells[key] for key in CELLS_OF[board]]
    gaps = (at for at in range(9) if not cells[at])
    return sum(outcome([*cells[:at], mark, *cells[at + 1 :]]) == mark for at in gaps)


def _blocks(after: Game, question: Question) -> bool:
    if isinstance(after, Ultimate):
        before = after.copy()
        before.undo()
        board, other = BOARD_OF[after.moves[-1]], after.cells[after.moves[-2]]
        return _ways(before, board, other) > 0 == _ways(after, board, other)
    return not any(_after(after, move).result == after.turn for move in after.legal_moves())


# For each theme that is no "win in N": whether the move just made does what is asked.
GOALS: dict[str, Callable[[Game, Question], bool]] = {
    "take": lambda after, _: _took(after),
    "free": lambda after, _: _took(after),
    "three": lambda after, _: after.result in ("X", "O"),
    "game": lambda after, _: after.result in ("X", "O"),
    "send": lambda after, asked: after.legal_moves() == list(asked.cue),
    "safe": lambda after, _: not any(_took(_after(after, it)) for it in after.legal_moves()),
    "block": _blocks,
    "fork": lambda after, _: (
        _ways(after, BOARD_OF[after.moves[-1]], after.cells[after.moves[-1]]) > 1
    ),
    "open-three": lambda after, _: not _wins(after),
}
