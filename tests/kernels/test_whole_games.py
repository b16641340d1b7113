"""A whole game of each kind through the keys of the emulated Pico, against its Thumb code."""

from itertools import zip_longest

import pytest

from ninefold.bots import analyse, best_move
from ninefold.games import GAMES
from ninefold.ui.show import tunes
from ninefold_tools.benchmarks.on_pico import hear
from support.on_pico import assert_quiet_and_well, boot, key_for, save_file, saved, wait_for_save

LEVEL = 4
PAST_OWN_TUNE_MS = 280  # after a tap, and before the quickest reply
REPLIES = (tunes.OTHER_MOVE, tunes.SQUARE_LOST, *tunes.ENDINGS.values())


def prospects(game):
    """X's, who is to move unless the game is over. A loss is worse than any forecast."""
    return {"O": -1, "draw": 0.5, "X": 1}[game.result] if game.result else analyse(game, 1).score


def quick_loss(rules, first, seed):
    """The game on this computer in which the person always makes the move that looks worst."""

    def after(move):
        ahead = game.copy()
        ahead.play(move)
        if not ahead.result:
            ahead.play(best_move(ahead, LEVEL, seed))
        return ahead

    game = rules()
    game = after(first)
    while not game.result:
        game = min(map(after, game.legal_moves()), key=prospects)
    return game


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_the_pico_plays_the_game_that_the_library_does(new_pico, built, rules):
    pico = boot(new_pico(built | save_file(rules, LEVEL)))
    seed = saved(pico).table.seed
    games = (quick_loss(rules, first, seed) for first in range(4))
    game = min(games, key=lambda game: len(game.moves))

    for move, reply in zip_longest(game.moves[::2], game.moves[1::2]):
        pico.tap(key_for(game, move))
        if reply is not None:
            hear(pico, pico.now + PAST_OWN_TUNE_MS, *REPLIES)
    played = wait_for_save(pico, lambda session: session.table.game.result).table.game
    assert (played.moves, played.result) == (game.moves, game.result)
    assert_quiet_and_well(pico)
