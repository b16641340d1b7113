import hashlib
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from ninefold.engine.block import Block, kernel_file
from ninefold.engine.search import Search
from ninefold.games import Ultimate
from ninefold.games.classic.rules import outcome
from ninefold.games.ultimate import bot
from ninefold.games.ultimate.kernels.position import OPEN
from ninefold_tools import cli
from ninefold_tools.compiler.reference import ReferenceBlock
from ninefold_tools.training.fitting import LOGIT, labels, logistic, strays
from ninefold_tools.training.ultimate import (
    model,
    network,
    patterns,
    self_play,
    shapes,
    tables,
    untrained,
)
from support.games import random_game

SHIPPED = Path(kernel_file("ultimate", "search", "tables")).read_bytes()[4:]  # after the checksum


def digest(path):
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()[:16]


@pytest.fixture(scope="module")
def games():
    return self_play.play(SHIPPED, False, 0.6, range(200))


@pytest.mark.parametrize(
    ("game", "games", "short_run", "shipped"),
    [
        ("ultimate", 20, "b60c33015d836d26", "097ce5498a5a2e0d"),
        ("gomoku", 30, "cd064b2624c005d8", "3472eb55b91f481f"),
    ],
)
def test_training_and_the_shipped_tables_change_together(
    tmp_path, capsys, game, games, short_run, shipped
):
    """A change that moves a short run moves the full one: train again, and measure the strength."""
    out = tmp_path / "tables.bin"
    flags = [f"--game={game}", "--rounds=1", f"--games={games}", "--jobs=2", f"--out={out}"]
    assert cli.main(["train", *flags]) == 0
    assert "differ from the firmware's" in capsys.readouterr().out
    assert digest(out) == short_run
    assert digest(kernel_file(game, "search", "tables")) == shipped


def test_a_shape_says_exactly_whether_its_board_is_closed_or_can_be_won():
    formula = ReferenceBlock().kernel("ultimate", "search").tables.formula
    for squares in patterns.DIGITS.tolist():
        if outcome([n % 2 for n in squares]) and outcome([n // 2 for n in squares]):
            continue  # both have a line, which no game reaches
        pattern = sum((0, 1, -1)[mark] * 3**n for n, mark in enumerate(squares))
        shape = formula.by_pattern[abs(pattern)] ^ (pattern < 0)
        assert (min(shape, 2) + 1 if shape < OPEN else 0) == outcome(squares)
        marked = [[*squares[:n], 1, *squares[n + 1 :]] for n in range(9) if not squares[n]]
        winnable = not outcome(squares) and 1 in map(outcome, marked)
        assert formula.usual[shape].winnable == winnable


def test_fitting_lowers_the_error_on_games_that_it_has_not_seen(games):
    seen = self_play.Samples(*(column[:7000] for column in games))
    unseen = self_play.Samples(*(column[7100:] for column in games))

    def error(fitted):
        return np.mean((logistic(fitted.logits(unseen)) - unseen.labels) ** 2)

    before = untrained()
    assert error(model.fit(before, seen, seed=1, pull=20)) < 0.97 * error(before)


def test_the_network_learns_what_the_formula_cannot_see(games, monkeypatch):
    """Here it is who holds the square of each board that sends to the same board."""
    monkeypatch.setattr(network, "BATCH", 64)
    monkeypatch.setattr(network, "RATE", 0.01)
    formula = shapes.merge(untrained(), games)
    marks = patterns.DIGITS[games.patterns, np.arange(9)]
    lead = ((marks == 1) * 1 - (marks == 2)) * ~patterns.CLOSED[patterns.CLASS_OF[games.patterns]]
    hidden = 0.3 * lead.sum(axis=1)
    games = games._replace(labels=logistic(formula.logits(games) + hidden))
    rows = network.fit(formula, games.pick(slice(7000)), seed=1)
    found = network.Features(formula).logits(rows, games.pick(slice(7100, None)))
    assert np.std(found - hidden[7100:]) < 0.4 * np.std(hidden)


def test_the_kernel_computes_what_was_fitted(games):
    fitted = model.fit(shapes.merge(untrained(), games), games, seed=1, pull=20)
    rows = 3 * network.fit(fitted, games, seed=1)  # large enough to show
    table, features = tables.to_bytes(rows, fitted, fitted), network.Features(fitted)

    def minimax(game, depth):
        if depth == 0:  # the network's value is that of the position before the last move
            seen = self_play.describe(np.array(game.moves))
            return fitted.logits(seen)[-1] - features.logits(rows, seen)[-2]
        values = []
        for move in game.legal_moves():
            game.play(move)
            values.append(-minimax(game, depth - 1))
            game.undo()
        return max(values)

    for seed in range(10):
        game = random_game(Ultimate, seed, 15 + seed)
        search = Search(partial(bot.deepen, work=0, plies=2), game, 8, 1, Block(table))
        search.finish()
        assert search.value / LOGIT == pytest.approx(minimax(game, 2), abs=0.08)


@pytest.mark.parametrize(
    ("played_best", "expected"),
    [
        ([True, True, True], [0.5 + 0.25 / 4, 0.5 - 0.25 / 2, 0.75]),
        ([True, False, True], [0.5, 0.5, 0.75]),
        ([False, True, True], [0.5 + 0.25 / 4, 0.5 - 0.25 / 2, 0.75]),
    ],
)
def test_a_label_has_the_surprises_after_best_moves_but_not_the_cost_of_random_ones(
    played_best, expected
):
    values = np.array([0, 0, round(LOGIT * np.log(3))], np.int16)
    assert labels(values, np.array(played_best), 0.5) == pytest.approx(expected, abs=0.001)


@pytest.mark.parametrize(
    ("game", "arguments"), [("ultimate", (500, True)), ("gomoku", (8000, 4, 24, 1))]
)
def test_self_play_stays_in_bounds_and_is_the_same_when_compiled(game, arguments):
    def played(block):
        kernel = block.kernel(game, "self_play")
        kernel.strays[:] = strays(range(1), 10, 4).tobytes()
        for _ in kernel.play(*arguments):
            pass
        return list(kernel.moves[: kernel.length]), list(kernel.values)

    tables = Path(kernel_file(game, "search", "tables")).read_bytes()[4:]
    moves, values = played(Block(tables))
    assert len(set(moves)) == len(moves) > 10
    assert (moves, values) == played(ReferenceBlock(tables))


def test_a_place_that_cannot_be_written_is_refused_before_the_run(capsys, tmp_path):
    with pytest.raises(SystemExit):
        cli.main(["train", "--out", str(tmp_path / "missing" / "tables.bin")])
    assert "not a folder that you can write to" in capsys.readouterr().err
