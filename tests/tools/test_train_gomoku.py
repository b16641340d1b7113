import hashlib
import runpy

import numpy as np
import pytest
from ninefold.bots.gomoku import weights
from ninefold.bots.gomoku.engine import Engine
from ninefold.bots.gomoku.network import judge

from ninefold.engine.block import Block
from ninefold.engine.search import Search
from ninefold_tools import cli
from ninefold_tools.commands.train import TRAINERS
from ninefold_tools.training.fitting import LOGIT, logistic
from ninefold_tools.training.gomoku import features, move_ordering, network, to_bytes
from ninefold_tools.training.gomoku.self_play import NO_BEST, Samples, play, to_samples
from support.gomoku import self_play

# What one round of 30 games gives. If a change moves it, it moves the full run too: run `ninefold
# train --game gomoku --out firmware/ninefold/bots/gomoku/weights.py`, and measure the strength.
SHORT_RUN = "94144c3d7b642bd0"


def as_both_see(packed):
    """For some positions: the bot's memory with those weights, and the fit's features."""

    def bot(search):
        search.engine = Engine(search, packed)
        return search.engine.set_up()

    block = Block()
    for game in self_play(4, 2):
        search = Search(bot, game, 8, 1, block, budget_ms=1)
        search.finish()
        cells = np.array([list(game.cells)], dtype=np.int8)
        yield search.engine.memory, features.describe(-cells % 3 if game.turn == "O" else cells)


@pytest.fixture(scope="module")
def games():
    return to_samples([play(weights.WEIGHTS, seed) for seed in range(200)])


def test_training_is_still_the_one_that_made_the_shipped_weights(tmp_path, capsys):
    out = tmp_path / "weights.py"
    flags = ["--game", "gomoku", "--rounds", "1", "--games", "30"]
    assert cli.main(["train", *flags, "--out", str(out)]) == 0
    assert "differ from the firmware's" in capsys.readouterr().out
    assert hashlib.sha256(runpy.run_path(str(out))["WEIGHTS"]).hexdigest()[:16] == SHORT_RUN


def test_the_shipped_weights_name_the_default_run():
    flags = " ".join(f"--{name} {n}" for name, n in TRAINERS["gomoku"].defaults.items())
    assert f"`ninefold train --game gomoku {flags}`" in weights.__doc__


def test_fitting_does_better_than_the_first_guess_on_games_that_it_has_not_seen(games):
    seen = Samples(*(column[:2700] for column in games))
    unseen = Samples(*(column[2750:] for column in games))
    rows = np.flatnonzero(unseen.best != NO_BEST)

    def error(fitted):
        return np.mean((logistic(fitted.logits(unseen)) - unseen.scores) ** 2)

    def chance_of_the_best(fitted):
        return move_ordering.chances(fitted, unseen, rows)[
            np.arange(len(rows)), unseen.best[rows]
        ].mean()

    assert error(network.fit(seen)) < 0.95 * error(network.untrained())
    assert chance_of_the_best(move_ordering.fit(seen)) > 1.2 * chance_of_the_best(
        move_ordering.UNTRAINED
    )


def test_the_fit_sees_a_position_as_the_bot_does():
    for memory, described in as_both_see(weights.WEIGHTS):
        spots, stretches = np.split(np.array(memory.board), [162])
        shapes, kinds, room = (column[0] for column in described)
        assert (np.where(shapes < 32, 0, shapes).T.ravel() == stretches[:72] >> 4).all()
        assert (kinds.T.ravel() == features.KIND_OF[spots % 4096]).all()
        assert (np.array(memory.habits)[::2] == 16 + room * weights.WEIGHTS[-1]).all()


def test_the_bot_judges_with_the_bytes_as_the_fit_did_with_its_floats(games):
    fitted = network.fit(games)
    packed = to_bytes(fitted, move_ordering.UNTRAINED)
    pairs = []
    for memory, (shapes, kinds, _) in as_both_see(packed):
        seen = games._replace(shapes=shapes, kinds=kinds, scores=[0])
        judged = judge(0, memory.neurons, memory.frames, 16, 16)
        pairs.append((judged, LOGIT * fitted.logits(seen)[0]))
    judged, expected = np.array(pairs).T
    assert np.abs(judged - expected).mean() < 0.1 * expected.std()
