"""Gomoku: a priority ladder at level 1, and alpha-beta over threats above it."""

from ...compat import const

# Each needs only those before it, so no import nests in another: the Pico's stack is small.
from . import weights, shapes, kinds, board, moves, network  # noqa: F401  # isort: skip
from . import ladder, kernel, memory  # noqa: F401  # isort: skip
from .engine import Engine
from .kernel import DECIDED, EVEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..search import Search

_CENTRE = const(40)

# Level: the arguments of `Engine.run`, which are work, plies, fours, noise, forks and bold.
_LEVELS = {
    2: (30_000, 1, 0, 2200, False, 0),
    3: (60_000, 2, 0, 730, False, 0),
    4: (100_000, 2, 1, 260, False, 0),
    5: (150_000, 3, 4, 190, True, 5),
    6: (280_000, 27, 4, 95, True, 5),
    7: (740_000, 27, 8, 35, True, 5),
    8: (3_100_000, 27, 8, 3, True, 5),
}

_WORK_PER_MS = const(1600)
_SET_UP_MS = const(10)
_FEW_CELLS = const(8)  # so few are searched to the end, which can prove a draw


def think(search: "Search") -> "Iterator[None]":
    engine = Engine(search)
    yield from engine.set_up()
    if not search.moves:
        search.move = _CENTRE
    elif search.level > 1:
        if engine.top != ladder.OTHER_FOUR:
            yield from engine.run(*_LEVELS[search.level])
    elif not engine.top:
        search.move = search.dice.choice(
            (yield from ladder.near_stones(search.cells, search.legal))
        )


def judge(search: "Search") -> "Iterator[None]":
    engine = Engine(search)
    yield from engine.set_up()
    work = (search.budget_ms - _SET_UP_MS) * _WORK_PER_MS
    yield from engine.run(work, selective=len(search.legal) > _FEW_CELLS)
    if abs(search.value) > EVEN - DECIDED or engine.is_dead or engine.solved:
        search.prove(search.value)
    else:
        # With care, a small lead is drawn more often than it was in training.
        search.estimate(search.value * min(abs(search.value), 256) // 256)
