"""The benchmark's positions, and the machines on which it can run."""

import ast
import inspect
import time
import tracemalloc
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ninefold_sim.text.games import Profile, profile_of

from ..options import GAMES_BY_NAME
from . import speed_script

STAGES = ("opening", "middle", "late")


class Result(NamedTuple):
    positions: int
    depth: int
    microseconds: int
    longest_slice: int  # microseconds
    heap: int  # bytes in use, on top of a bare interpreter
    plain_positions: int
    plain_microseconds: int


Machine = Callable[[str, Sequence[int], int], Result]


def positions(game: str) -> dict[str, list[int]]:
    return dict(zip(STAGES, _profile(game).bench_positions(), strict=True))


def _profile(game: str) -> Profile:
    return profile_of(GAMES_BY_NAME[game]())


def on_this_python(game: str, moves: Sequence[int], level: int) -> Result:
    def run(level: int) -> Result:
        return Result(
            *speed_script.measure(
                game,
                moves,
                level,
                _profile(game).lines,
                lambda: time.perf_counter_ns() // 1000,
                lambda end, start: end - start,
                lambda: tracemalloc.get_traced_memory()[0],
            )
        )

    # Tracing is slow, so the heap is read in a short search. A long one allocates no more.
    tracemalloc.start()
    try:
        heap = run(min(level, 2)).heap
    finally:
        tracemalloc.stop()
    return run(level)._replace(heap=heap)


def on_micropython(execute: Callable[[str], str]) -> Machine:
    """A machine made of a function that runs a script on a Pico and returns what it printed."""

    def run(game: str, moves: Sequence[int], level: int) -> Result:
        question = f"{game!r}, {list(moves)}, {level}, {_profile(game).lines}"
        call = f"print(measure({question}, time.ticks_us, time.ticks_diff, gc.mem_alloc))"
        return Result(
            *ast.literal_eval(execute(f"{inspect.getsource(speed_script)}\nimport time\n{call}"))
        )

    return run
