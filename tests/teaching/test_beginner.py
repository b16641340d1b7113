"""Level 0: legal in any game, near the action, and careless but not blind."""

import pytest

from ninefold.bots import best_move, start_search
from ninefold.engine.block import Block
from ninefold.games import GAMES, Classic, Gomoku, Ultimate
from ninefold.games.game import DRAWN, EMPTY, Game
from support.games import played

BLOCK = Block()


class Drop(Game):
    """A game with no bot, in which marks fall to the foot of a column."""

    name = "drop"
    size = 6

    def _open_cells(self):
        return [cell for cell in super()._open_cells() if cell >= 30 or self.cells[cell + 6]]

    def _result_after(self, move):
        return DRAWN if all(self.cells) else EMPTY


def beginner(game, seed):
    return start_search(game, 0, seed, BLOCK).finish()


@pytest.mark.parametrize("rules", [*GAMES, Drop])
def test_it_plays_whole_games_and_leaves_each_position_as_it_was(rules):
    for seed in range(5):
        game = rules()
        while not game.result:
            before = game.copy()
            move = beginner(game, seed)
            assert vars(game) == vars(before)
            assert move in game.legal_moves()
            game.play(move)


def test_in_gomoku_it_opens_in_the_middle_and_then_touches_a_stone():
    for seed in range(5):
        game = Gomoku()
        while not game.result and len(game.moves) < 60:
            move = beginner(game, seed)
            stones = game.moves or [40]
            assert min(max(abs(move // 9 - s // 9), abs(move % 9 - s % 9)) for s in stones) <= 1
            game.play(move)


@pytest.mark.parametrize(
    ("game", "cell"),
    [
        (played(Classic, [0, 3, 1, 8]), 2),  # a win
        (played(Classic, [0, 4, 1]), 2),  # a block
        (played(Ultimate, [30, 10, 31, 13]), 32),  # a small board
    ],
)
def test_it_sees_more_than_chance_would_and_still_overlooks(game, cell):
    share = sum(beginner(game, seed) == cell for seed in range(400)) / 400
    assert 1.5 / len(game.legal_moves()) < share < 0.6


def test_the_game_may_change_while_it_thinks():
    game = played(Gomoku, [40, 41])
    expected = beginner(game, 3)
    search = start_search(game, 0, 3, BLOCK)
    game.undo()
    assert search.finish() == expected


def test_the_library_has_no_level_0():
    with pytest.raises(ValueError, match="from 1 to 8"):
        best_move(Classic(), 0)
