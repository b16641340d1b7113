"""The Thumb code's cycle-exact times on the emulated Pico."""

import json

import pytest

START = """
import time
from ninefold.bots import Block, start_search
from ninefold.games import Gomoku

game = Gomoku()
for move in {moves}:
    game.play(move)
block = Block()
start_search(game, 1, 1, block).finish()  # loading is no part of a move's time
search = start_search(game, {level}, 1, block)
"""
CORNER = [0]  # no shape yet, so the ladder goes all the way down
OPENING = [40, 49, 32, 41]


@pytest.mark.parametrize(("level", "moves"), [(1, CORNER), (5, OPENING)])
def test_slices_take_at_most_8_ms_and_levels_to_5_a_quarter_second(repl_pico, level, moves):
    script = """
slices = []
finished = False
while not finished and sum(slices) <= 250_000:
    start = time.ticks_us()
    finished = search.step()
    slices.append(time.ticks_diff(time.ticks_us(), start))
print(slices)
"""
    slices = json.loads(repl_pico.exec(START.format(moves=moves, level=level) + script))
    assert max(slices) <= 8_000
    assert sum(slices) <= 250_000
