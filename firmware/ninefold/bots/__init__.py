"""The computer's play and judgement: eight levels for each game.

A level is a budget of work, not of time, so a position and a seed give the same move on every
machine. A game's bot is bot.py in its folder, with two generator functions of a `Search`: `think`
chooses a move, and `analyse` also gives it a score.
"""

from collections import namedtuple

from ..compat import const
from ..engine.block import Block
from ..engine.search import LEVELS, SURE_WIN, Search
from ..games.game import plain_int

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any, NamedTuple

    from ..games.game import Game

    class Analysis(NamedTuple):
        move: int  # the best found
        score: float  # the mover's expected points, from 0 to 1
        proven: bool  # whether `score` is exact: 0, 0.5 or 1
        line: list[int]  # the moves expected from here, starting with `move`

else:
    Analysis = namedtuple("Analysis", ("move", "score", "proven", "line"))

__all__ = ["analyse", "best_move"]

_ANALYSIS_MS = const((10, 15, 20, 30, 50, 120, 400, 1900))  # by level, on a Pico
_LEAST_PLIES = const(3)  # of a line: a move, the answer, and what comes of it


def best_move(game: "Game", level: int = 8, seed: int = 1) -> int:
    """The move that `level`, 1 to 8, plays. It depends only on the arguments and changes none."""
    return start_search(game, _level(level), seed, Block()).finish()


def analyse(game: "Game", level: int = 8) -> Analysis:
    """Judge the position for the player to move. A higher `level`, 1 to 8, looks further.

    No level misjudges on purpose, as those of `best_move` do. A finished game has no move to
    judge, and raises ValueError.
    """
    search = start_analysis(game, analysis_ms(level), Block())
    search.finish()
    ahead = game.copy()
    for _ in follow_line(ahead, search):
        pass
    line = ahead.moves[len(game.moves) :]
    return Analysis(search.move, search.score / SURE_WIN, search.proven, line)


def analysis_ms(level: int) -> int:
    """How long a Pico takes over `analyse`."""
    return _ANALYSIS_MS[_level(level) - 1]


def start_search(game: "Game", level: int, seed: int, block: Block) -> Search:
    """Set up the search behind `best_move`, to be run in slices. It ends any other in `block`.

    Level 0 is Auto's beginner, who plays any game by its rules alone.
    """
    if level == 0:
        from .beginner import thinker

        return Search(thinker(game), game, level, seed, block)
    return Search(_bot(game).think, game, _level(level), _seed(seed), block)


def start_analysis(game: "Game", ms: int, block: Block) -> Search:
    """Set up the search behind `analyse`, with as much work as takes a Pico about `ms`."""
    return Search(_bot(game).analyse, game, LEVELS[-1], 1, block, max(1, ms))


def analysed(game: "Game", ms: int, block: Block) -> "Generator[None, None, Search]":
    """That search as a job, a slice at each step."""
    block.owner = None  # the last search's lists make way for this one's
    yield
    search = start_analysis(game, ms, block)
    yield
    while not search.step():
        yield
    return search


def follow_line(game: "Game", search: Search, most_moves: int = 255) -> "Iterator[None]":
    """Play the moves that a finished analysis of `game` expects, until it has `most_moves`.

    A search stops as soon as it knows the result, and a plain bot names only its move. So further
    analyses carry the line on: to the end of the game if that is proven, or else for a few plies.
    """
    enough = most_moves if search.proven else len(game.moves) + _LEAST_PLIES
    while True:
        for move in search.line or (search.move,):
            yield
            game.play(move)
            if len(game.moves) == most_moves or game.adjudicate():
                return
        if len(game.moves) >= enough:
            return
        search = yield from analysed(game, search.budget_ms, search.block)


def _bot(game: "Game") -> "Any":
    if game.result:
        raise ValueError("the game is over, so there is no move to find")
    return game.part("bot")


def _level(level: int) -> int:
    level = plain_int(level)
    if not isinstance(level, int) or level not in LEVELS:
        raise ValueError(f"a level is a whole number from 1 to 8, not {level!r}")
    return level


def _seed(seed: int) -> int:
    seed = plain_int(seed)
    if not isinstance(seed, int):
        raise ValueError(f"a seed is a whole number, not {seed!r}")
    return seed
