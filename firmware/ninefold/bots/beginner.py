"""Level 0, for any game: glances at a few cells near the action, and overlooks all the rest."""

from ..compat import const
from ..games import IllegalMove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator, Sequence

    from ..engine.search import Search
    from ..games.game import Game

_NEARBY = const(9)  # cells, at least, over which its eye may wander
_GLANCES = const(3)


def thinker(game: "Game") -> "Callable[[Search], Iterator[None]]":
    """The bot for one move of `game`, which may change afterwards."""
    own = game.copy()
    return lambda search: _think(search, own)


def _think(search: "Search", game: "Game") -> "Iterator[None]":
    """Take a win or a small board if it sees one, or else block one, or else play on."""
    nearby = yield from _near_the_action(search, game.size)
    seen = [search.dice.choice(nearby) for _ in range(_GLANCES)]
    search.move = seen[0]
    if not game.moves:
        return
    for _ in range(2):
        for cell in seen:
            yield
            if takes_something(game, cell):
                search.move = cell
                return
        # A pass, so that the other side tries the same cells. Threats are the easier to overlook.
        game.moves.append(game.moves[-1])
        seen = seen[:-1]


def takes_something(game: "Game", cell: int) -> bool:
    """Whether the player to move would win with `cell`, or close a part of the board."""
    side = game.turn
    try:
        game.play(cell)
    except IllegalMove:  # after the pass, in a game whose sides have different moves
        return False
    taken = game.result == side or game.closed_a_board()
    game.undo()
    return taken


def _near_the_action(search: "Search", size: int) -> "Generator[None, None, Sequence[int]]":
    """The legal cells that touch the latest marks. A small board is taken in whole."""
    if len(search.legal) <= _NEARBY:
        return search.legal
    nearby: "list[int]" = []
    for mark in reversed(list(search.moves) or [size * size // 2]):
        yield
        row, column = divmod(mark, size)
        for r in range(max(row - 1, 0), row + 2):
            for c in range(max(column - 1, 0), min(column + 2, size)):
                if r * size + c in search.legal:
                    nearby.append(r * size + c)
        if len(nearby) >= _NEARBY:
            break
    return nearby or search.legal
