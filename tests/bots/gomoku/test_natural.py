"""The natural move, and the traps that level 8 sets for a player who makes it."""

import pytest

from ninefold.bots import Arena, Search
from ninefold.bots.gomoku import natural
from ninefold.bots.gomoku.engine import PRESSING, Engine
from ninefold.bots.gomoku.kernel import EVEN
from support.gomoku import THROUGH, drawn, played, scattered, stones, wins_by_fours

ADDING, BLOCKING = (4, 8, 26, 8, 255), (4, 5, 16, 64, 255)


def appeals(game):
    """Of each empty cell, to the player to move."""
    own, other = stones(game)
    return {
        cell: sum(ADDING[(w & own).bit_count()] for w in THROUGH[cell] if not w & other)
        + sum(BLOCKING[(w & other).bit_count()] for w in THROUGH[cell] if not w & own)
        for cell in game.legal_moves()
    }


def by_appeal(game):
    return [cell for _, cell in sorted(((a, c) for c, a in appeals(game).items()), reverse=True)]


def engine_after(game, task, arena=None):
    """The engine and the search, once it is set up and has done `task`."""

    def bot(search):
        search.engine = Engine(search)
        yield from search.engine.set_up()
        search.result = yield from task(search.engine)

    search = Search(bot, game, 8, 1, arena or Arena())
    search.finish()
    return search.engine, search


def test_a_cell_appeals_by_the_fives_through_it():
    arena = Arena()
    for seed in range(12):
        game = played(scattered(seed, 1 + 5 * seed))
        memory = engine_after(game, lambda engine: (), arena)[0].memory
        natural.weigh(0, memory.appeals, memory.board)
        expected = appeals(game)
        assert {cell: memory.appeals[cell] for cell in expected} == expected


@pytest.mark.parametrize(("rank", "verdict"), [(0, True), (6, False)])
def test_the_opponent_is_judged_by_its_own_moves_after_the_first(rank, verdict):
    game = played([0, 40])
    for _ in range(4):
        game.play(by_appeal(game)[rank])
        assert engine_after(game, Engine.watch)[1].result is verdict
        game.play(by_appeal(game)[6 - rank])


def test_a_forced_block_does_not_make_a_player_natural():
    memory = engine_after(played([80, 1, 72, 2, 79, 3, 0]), lambda engine: ())[0].memory
    memory.lay(bytes([4]), 0)  # a four, which only cell 5 blocks
    assert natural._grade(memory.appeals, memory.board, 5) == 0


def test_a_move_is_a_full_lure_if_the_natural_reply_loses():
    arena, traps = Arena(), 0
    for seed in range(14):
        game = played(scattered(seed, 21))
        engine, search = engine_after(game, lambda e: e.run(150_000, style=PRESSING), arena)
        lures = engine.memory.lures[::2]
        if abs(search.value) > EVEN // 2:
            continue
        for cell in (cell for cell in game.legal_moves() if lures[cell]):
            after = played([*game.moves, cell])
            after.play(by_appeal(after)[0])
            if wins_by_fours(*stones(after), 3):
                traps += 1
                assert lures[cell] == 92 * 3 // 4, (game.moves, cell)
    assert traps >= 3


def test_no_lure_makes_it_overlook_a_threat():
    game, starred = drawn(". . . ..*OOO*.. ....X ..X")
    assert engine_after(game, lambda engine: engine.run(100_000, style=PRESSING))[1].move in starred
