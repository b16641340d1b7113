"""Proves or disproves "wins within so many moves", exactly, as a job that can pause.

Each game with puzzles has a kernel for that. It depends on no bot, so tuning one changes no
puzzle's answer or its time.
"""

from ..games.game import O, X

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..engine.block import Block
    from ..engine.kernels.solver import Solver
    from ..games.game import Game


def winning_move(game: "Game", left: int, block: "Block") -> "Generator[None, None, int | None]":
    """A move with which the player to move wins within `left` moves, if there is one."""
    return _solve(game, left, True, block)


def defence(
    game: "Game", left: int, block: "Block"
) -> "Generator[None, None, tuple[int | None, int]]":
    """The reply that holds out longest against the player who has just moved, and how many more
    moves that player then needs. Any number over `left` is given as `left + 1`.

    A game that is over has no reply.
    """
    if game.result:
        return None, left + 1 if game.result == "draw" else 0
    while True:
        reply = yield from _solve(game, left, False, block)
        if reply is not None:
            return reply, left + 1
        left -= 1


def _solve(
    game: "Game", left: int, attacking: bool, block: "Block"
) -> "Generator[None, None, int | None]":
    """The move by which the player to move gets their way, or None."""
    block.owner = None
    kernel: "Solver" = block.kernel(game.name, "solver")
    kernel.cells[:] = game.cells
    yield from kernel.solve(game.moves[-1], X if game.turn == "X" else O, attacking, left)
    return kernel.answer if kernel.found else None
