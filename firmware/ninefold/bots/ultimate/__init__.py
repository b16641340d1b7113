"""The Ultimate bot: local minimax at level 1, and the kernel's search above it."""

from ...compat import const

from .tables import TABLE  # isort: skip  (first, while the heap has a gap to hold it)
from .engine import Engine
from .kernel import DEEPEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..search import Search

# Level: the budget of work, the most plies, and the noise in 256ths of a logit.
_LEVELS = {
    2: (0, 2, 1900),
    3: (3_000, 3, 720),
    4: (8_000, 4, 255),
    5: (20_000, DEEPEST, 100),
    6: (100_000, DEEPEST, 45),
    7: (500_000, DEEPEST, 20),
    8: (3_500_000, DEEPEST, 6),
}
_WORK_PER_MS = const(1800)
_SETUP_MS = const(7)
# The tables are learnt from games with random moves in them, where a lead is worth less than in
# earnest play. This many 16ths make up for it, under the usual rule and under most boards.
_CONFIDENCE = const((22, 29))


def think(search: "Search") -> "Iterator[None]":
    if search.level == 1:
        from . import local  # only now, for the sake of a Pico's memory

        return local.think(search)
    return Engine(search, TABLE).run(*_LEVELS[search.level])


def judge(search: "Search") -> "Iterator[None]":
    engine = Engine(search, TABLE)
    yield from engine.run((search.budget_ms - _SETUP_MS) * _WORK_PER_MS)
    if engine.solved:
        search.prove(search.value)
    else:
        search.estimate(search.value * _CONFIDENCE[search.most_boards] // 16)
