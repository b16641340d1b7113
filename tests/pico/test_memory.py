"""The Pico's heap on every screen. `pytest -s` shows the figures."""

import random

import pytest

from ninefold.config import SAVE_FILE
from ninefold.session.save import encode
from ninefold.session.session import Session
from ninefold_tools.benchmarks.on_board import SCREENS
from support.heap import free_heap
from support.on_pico import boot

# Goes on from the tour. On the fullest screen and on a bare one, a job makes more garbage than the
# heap can hold, and one piece in fifty survives.
SCATTER_AND_LOAD = """
import sys
survivors = []

def litter():
    for _ in range(30):
        for _ in range(50):
            piece = bytes(80)
        survivors.append(piece)
        yield

for name in (least, "line"):
    visit(name)
    stage.thinker.start(litter())
    while stage.thinker.job:
        app.turn()
before = "ninefold.bots.ultimate" in sys.modules
visit("play")
print(len(survivors), before, "ninefold.bots.ultimate" in sys.modules)
"""


@pytest.fixture(scope="module")
def toured(new_pico, built):
    """With a finished game on every table, which is the most that a session holds."""
    session, dice = Session(lambda: 1), random.Random(1)
    for table in session.tables:
        while not table.result:
            table.play(dice.choice(table.game.legal_moves()))
    pico = boot(new_pico(built | {SAVE_FILE: encode(session)}))
    return pico, free_heap(pico)


def test_30000_bytes_are_free_on_every_screen(toured):
    free, again = toured[1]
    print(f"\n{free}, and then {again}")
    assert set(free) == {screen.name for screen in SCREENS}
    assert min(*free.values(), *again) >= 30_000


def test_switching_screens_and_bots_gives_the_memory_back(toured):
    """The soak on the unix port looks for smaller leaks."""
    _, (first, second) = toured[1]
    assert abs(first - second) < 200


def test_the_free_heap_is_not_in_crumbs(toured):
    assert toured[0].exec("print(len(bytearray(24_000)))", fresh=False) == "24000\n"


def test_the_largest_bot_loads_wherever_garbage_has_left_its_survivors(toured):
    assert toured[0].exec(SCATTER_AND_LOAD, fresh=False) == "60 False True\n"
