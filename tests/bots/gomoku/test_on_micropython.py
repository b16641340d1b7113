"""The real viper code: what it allocates, and its cycle-exact times on the emulated Pico."""

import json

import pytest

START = """
import micropython, time
from ninefold.bots import Block, start_search
from ninefold.games import Gomoku

game = Gomoku()
for move in {moves}:
    game.play(move)
search = start_search(game, {level}, 1, Block())
"""
CORNER = [0]  # no shape yet, so the ladder goes all the way down
OPENING = [40, 49, 32, 41]


def test_once_it_is_set_up_the_search_allocates_nothing(micropython):
    script = """
while not search.depth:
    search.step()
micropython.heap_lock()
while not search.step():
    pass
micropython.heap_unlock()
print(search.depth)
"""
    assert int(micropython("-c", START.format(moves=OPENING, level=8) + script)) > 4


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


def test_the_weights_start_on_a_word_as_a_real_chip_needs_to_read_the_neurons(repl_pico):
    script = """
import uctypes
from ninefold.bots.gomoku.weights import WEIGHTS
print(uctypes.addressof(WEIGHTS) % 4)
"""
    assert repl_pico.exec(script) == "0\n"
