import hashlib
import runpy

import numpy as np
import pytest
from ninefold.bots.ultimate import kernel
from ninefold.bots.ultimate import tables as shipped
from ninefold.bots.ultimate.engine import Engine
from ninefold.bots.ultimate.position import TERMS_BYTES

from ninefold.engine.block import Block
from ninefold.engine.search import Search
from ninefold.games import Ultimate
from ninefold.games.classic.rules import outcome
from ninefold_tools import cli
from ninefold_tools.commands.train import TRAINERS, to_source
from ninefold_tools.training.fitting import LOGIT, logistic
from ninefold_tools.training.ultimate import model, patterns, self_play, shapes, tables, untrained
from support.games import random_game

# What one round of 20 games gives. A change that moves it moves the full run: run
# `ninefold train --out firmware/ninefold/bots/ultimate/tables.py`, and measure the strength again.
SHORT_RUN = "ada6a80a1a86ff48"
DEFAULT_RUN = "b4c3b48f77933b21"


def digest(table):
    return hashlib.sha256(table).hexdigest()[:16]


@pytest.fixture(scope="module")
def games():
    return self_play.join([self_play.play(shipped.TABLE, False, seed) for seed in range(200)])


def test_training_is_still_the_one_that_made_the_shipped_tables(tmp_path):
    out = tmp_path / "tables.py"
    assert cli.main(["train", "--rounds=1", "--games=20", "--jobs=2", f"--out={out}"]) == 0
    assert digest(runpy.run_path(str(out))["TABLE"]) == SHORT_RUN


def test_the_shipped_tables_have_not_been_edited_since_they_were_written():
    defaults = TRAINERS["ultimate"].defaults
    command = " ".join(["ninefold train", *(f"--{name} {n}" for name, n in defaults.items())])
    with open(shipped.__file__, encoding="ascii") as file:
        assert file.read() == to_source(shipped.TABLE, command, tables.HEADER)
    assert digest(shipped.TABLE) == DEFAULT_RUN


def test_a_shape_says_exactly_whether_its_board_is_closed_or_can_be_won():
    for pattern, squares in enumerate(patterns.DIGITS.tolist()):
        if outcome([n % 2 for n in squares]) and outcome([n // 2 for n in squares]):
            continue  # both have a line, which no game reaches
        shape = shipped.TABLE[pattern - 3**9]
        assert (shape + 1 if shape < kernel.OPEN else 0) == outcome(squares)
        marked = [[*squares[:n], 1, *squares[n + 1 :]] for n in range(9) if not squares[n]]
        winnable = not outcome(squares) and 1 in map(outcome, marked)
        assert shipped.TABLE[2 * TERMS_BYTES + shape] == winnable


def test_fitting_lowers_the_error_on_games_that_it_has_not_seen(games):
    seen = self_play.Samples(*(column[:7000] for column in games))
    unseen = self_play.Samples(*(column[7100:] for column in games))

    def error(fitted):
        return np.mean((logistic(fitted.logits(unseen)) - unseen.labels) ** 2)

    before = untrained()
    assert error(model.fit(before, seen, seed=1, pull=20)) < 0.97 * error(before)


def test_the_kernel_computes_what_was_fitted(games):
    fitted = model.fit(shapes.merge(untrained(), games), games, seed=1, pull=20)
    table = tables.to_bytes(fitted, fitted)

    def logit(game):
        return fitted.logits(self_play.describe(np.array(game.moves)))[-1]

    def minimax(game, depth):
        if depth == 0:
            return logit(game)
        values = []
        for move in game.legal_moves():
            game.play(move)
            values.append(-minimax(game, depth - 1))
            game.undo()
        return max(values)

    for seed in range(10):
        game = random_game(Ultimate, seed, 15 + seed)
        search = Search(lambda search: Engine(search, table).run(0, 2), game, 8, 1, Block())
        search.finish()
        assert search.value / LOGIT == pytest.approx(minimax(game, 2), abs=0.08)


def test_a_place_that_cannot_be_written_is_refused_before_the_run(capsys, tmp_path):
    with pytest.raises(SystemExit):
        cli.main(["train", "--out", str(tmp_path / "missing" / "tables.py")])
    assert "not a folder that you can write to" in capsys.readouterr().err
