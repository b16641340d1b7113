"""Grades every legal move of a position as good, doubtful or losing, and finds the threat.

Each pass of `sharpen` scores the moves better, and `grade` then notes what is to be shown.
"""

from ..bots import analysed, follow_line
from ..compat import const
from .costs import BLUNDER, MISTAKE, final_score
from .search import SURE_DRAW, SURE_LOSS, SURE_WIN, WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from ..games.game import Game
    from .block import Block
    from .notes import Notes

GOOD = const(1)
DOUBTFUL = const(2)
LOSING = const(3)

# For each pass, in ms of a Pico's time: what all the moves share, and the most for one of them.
PASSES = const(((1200, 70), (3000, 400), (11_000, 4000)))
_OVERHEAD = const(5)  # ms for each: to make the move, start its search and collect the garbage
_AS_GOOD_AS_WON = const(980)
_LONGEST_THREAT = const(15)  # plies


def sharpen(notes: "Notes", game: "Game", block: "Block") -> "Iterator[None]":
    """Search the moves not yet proven. At first, one far from the play stands for all such."""
    shared, most = PASSES[notes.passes]
    game, side = game.copy(), game.turn
    for zone in () if notes.passes else game.zones_of_play():
        for move in zone:
            notes.near[move] = 1
        yield
    moves = bytes(move for move in game.legal_moves() if not notes.proven[move])
    far = b"" if notes.passes else bytes(move for move in moves if not notes.near[move])
    moves = bytes(move for move in moves if notes.near[move] or not far) + far[:1]
    for move in moves:
        yield
        game.play(move)
        if game.result:
            notes.scores[move], notes.values[move] = final_score(game.result, side), WIN
            notes.proven[move] = 1
        else:
            search = yield from analysed(game, min(shared // len(moves) - _OVERHEAD, most), block)
            notes.scores[move], notes.values[move] = SURE_WIN - search.score, -search.value
            notes.proven[move], notes.answers[move] = search.proven, search.move
            del search  # its lists make way for the next one's
        game.undo()
    for move in far[1:]:
        for column in (notes.scores, notes.values, notes.answers):
            column[move] = column[far[0]]
    notes.passes += 1


def grade(notes: "Notes", game: "Game", hint: "int | None", block: "Block") -> "Iterator[None]":
    """The `hint` comes from a long search, so only a proof or the last pass overrules it."""
    scores, moves = notes.scores, ranked(notes, game)
    most = scores[moves[0]]
    best = _extreme(notes, moves, most, max)
    yield
    if hint is not None and scores[hint] != SURE_LOSS:
        surely = notes.proven[best] or notes.passes == len(PASSES)
        if not surely or most - scores[hint] < (1 if most == SURE_WIN else MISTAKE):
            best = hint
    grades = bytearray(len(game.cells))
    for move in moves:
        grades[move] = _grade(scores[move], most, notes.near[move] or notes.proven[move])
        if move % 32 == 0:
            yield
    grades[best] = GOOD if scores[best] else LOSING
    notes.threat = yield from _find_threat(notes, game, moves, block)
    notes.grades, notes.best, notes.score = bytes(grades), best, scores[best]
    notes.graded = notes.passes


def ranked(notes: "Notes", game: "Game") -> bytes:
    """The legal moves, from the best down."""
    keys = game.legal_moves()
    for at, move in enumerate(keys):  # in place, since a second list may find no room
        keys[at] = notes.scores[move] << 8 | move
    keys.sort(reverse=True)  # MicroPython would call a key function at every comparison
    return bytes(key & 255 for key in keys)


def left_out(notes: "Notes") -> bytes:
    """The moves that help for orange does not light: those that lose, unless all do."""
    losing = bytes(move for move, grade in enumerate(notes.grades) if grade == LOSING)
    return b"" if notes.score == SURE_LOSS else losing


def _extreme(notes: "Notes", moves: bytes, score: int, pick: "Callable[..., int]") -> int:
    """Of the `moves` with this `score`, `max` picks the quickest win or the slowest loss."""
    alike = (move for move in moves if notes.scores[move] == score)
    return pick(alike, key=lambda move: notes.values[move])


def _cost(score: int, most: int) -> int:
    """To risk a sure win, or to lose for sure, is a mistake even by a small margin."""
    if (most == SURE_WIN and score < _AS_GOOD_AS_WON) or score == SURE_LOSS < most:
        return max(most - score, MISTAKE)
    return most - score


def _grade(score: int, most: int, trusted: int) -> int:
    cost, behind = _cost(score, most), score < SURE_DRAW - MISTAKE
    if score == SURE_LOSS or (cost >= BLUNDER and behind):
        return LOSING
    return GOOD if trusted and cost < MISTAKE and not behind else DOUBTFUL


def _find_threat(
    notes: "Notes", game: "Game", moves: bytes, block: "Block"
) -> "Generator[None, None, bytes]":
    """If the answer that wins soonest beats most of the ranked `moves`, play it out."""
    scores, answers = notes.scores, notes.answers
    if scores[moves[len(moves) // 2]] != SURE_LOSS:
        return b""
    worst = _extreme(notes, moves, SURE_LOSS, min)
    yield
    beaten = sum(not scores[move] and answers[move] == answers[worst] for move in moves)
    game = game.copy()
    game.play(worst)
    if game.result or beaten <= max(len(moves) // 2, 1):
        return b""
    search = yield from analysed(game, PASSES[0][1], block)
    yield from follow_line(game, search, len(game.moves) + _LONGEST_THREAT)
    return bytes(game.winning_cells()) if game.result else b""
