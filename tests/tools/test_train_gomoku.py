from pathlib import Path

import numpy as np
import pytest

from ninefold.engine.block import kernel_file
from ninefold.engine.search import Search
from ninefold.games import Gomoku
from ninefold.games.gomoku import bot
from ninefold.games.gomoku.kernels.ordering import EVERY, OUTLOOK_BOUNDS
from ninefold_tools.compiler.reference import ReferenceBlock
from ninefold_tools.training.fitting import LOGIT, logistic
from ninefold_tools.training.gomoku import features, move_ordering, network, to_bytes
from ninefold_tools.training.gomoku.move_ordering import outlooks_of
from ninefold_tools.training.gomoku.self_play import NO_BEST, Samples, play
from support.games import random_game
from support.gomoku import self_play

SHIPPED = Path(kernel_file("gomoku", "search", "tables")).read_bytes()[4:]  # after the checksum


def as_both_see(weights):
    """For some positions: the kernel, set up with those weights, and the fit's features."""
    block = ReferenceBlock(weights)
    for game in self_play(4, 2):
        Search(bot.set_up, game, 8, 1, block, budget_ms=1).finish()
        cells = np.array([list(game.cells)], dtype=np.int8)
        described = features.describe(-cells % 3 if game.turn == "O" else cells)
        yield block.kernel("gomoku", "search"), described


@pytest.fixture(scope="module")
def games():
    return play(SHIPPED, range(200))


def test_fitting_does_better_than_the_first_guess_on_games_that_it_has_not_seen(games):
    seen = Samples(*(column[:2700] for column in games))
    unseen = Samples(*(column[2750:] for column in games))
    rows = np.flatnonzero(unseen.best != NO_BEST)

    def error(fitted):
        return np.mean((logistic(fitted.logits(unseen)) - unseen.scores) ** 2)

    def chance_of_the_best(fitted):
        chances, _ = move_ordering.chances(fitted, unseen, outlooks_of(unseen, net), rows)
        return chances[np.arange(len(rows)), unseen.best[rows]].mean()

    net = network.fit(seen)
    assert error(net) < 0.95 * error(network.untrained())
    untrained = chance_of_the_best(move_ordering.UNTRAINED)
    assert chance_of_the_best(move_ordering.fit(seen, net)) > 1.2 * untrained


def test_the_fit_sees_a_position_as_the_bot_does():
    for kernel, described in as_both_see(SHIPPED):
        spots, stretches = np.split(np.array(list(kernel._position.board)), [162])
        shapes, kinds, room = (column[0] for column in described)
        assert (np.where(shapes < 32, 0, shapes).T.ravel() == stretches[:72] >> 4).all()
        assert (kinds.T.ravel() == features.KIND_OF[spots % 4096]).all()
        history = np.array(list(kernel._ordering.history))[::2]
        priors = kernel.tables.priors
        by_cell = 16 * np.array(list(priors.by_cell))
        assert (history == 16 + by_cell + room.astype(int) * priors.room[0]).all()


def test_the_bot_evaluates_with_the_bytes_as_the_fit_did_with_its_floats(games, monkeypatch):
    monkeypatch.setattr(network, "EPOCHS", 12)  # or so few games leave weights too small to round
    fitted = network.fit(games)
    packed = to_bytes(fitted, move_ordering.UNTRAINED)
    pairs = []
    for kernel, (shapes, kinds, _) in as_both_see(packed):
        seen = games._replace(shapes=shapes, kinds=kinds, scores=[0])
        root, weights = kernel._nodes[0].state, kernel.tables.weights
        value = kernel._network.evaluate(weights, root.own.sums, root.other.sums, 16, 16)
        pairs.append((value, LOGIT * fitted.logits(seen)[0]))
    value, expected = np.array(pairs).T
    assert np.abs(value - expected).mean() < 0.1 * expected.std()


@pytest.mark.parametrize("outlook", range(len(OUTLOOK_BOUNDS) + 1))
def test_the_bot_orders_moves_with_the_bytes_as_the_fit_did_with_its_floats(games, outlook):
    terms = np.random.RandomState(outlook).rand(len(move_ordering.TERMS.names))
    priorities = move_ordering.TERMS.entries(terms)
    block = ReferenceBlock(to_bytes(network.untrained(), priorities))
    game = random_game(Gomoku, outlook, 6)
    Search(bot.set_up, game, 8, 1, block).finish()
    kernel = block.kernel("gomoku", "search")
    evaluation = (-100, *OUTLOOK_BOUNDS)[outlook]
    board, root = kernel._position.board, kernel._nodes[0].state
    end = kernel._ordering.generate(board, root, EVERY, evaluation, 0)
    listed, cells = np.divmod(list(kernel._ordering.moves)[:end], 128)

    stones = np.array([list(game.cells)], dtype=np.int8)
    seen = Samples(*features.describe(stones), stones == 0, *games[4:])
    seen = seen._replace(before=np.array([game.moves[-2]]))
    chances, _ = move_ordering.chances(priorities, seen, np.array([outlook]), np.array([0]))
    assert list(cells) == game.legal_moves()
    assert np.ptp(listed / 16 - np.log(chances[0, cells])) < 0.1 * np.ptp(listed / 16)
