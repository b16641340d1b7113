"""Copies, diagrams, NumPy's integers, dead positions and the most-boards rule."""

import copy
import random
from array import array

import pytest

from ninefold.games import GAMES, Classic, Gomoku, IllegalMove, Ultimate
from ninefold.games.game import O, X
from ninefold.games.gomoku.rules import DIRECTIONS
from ninefold.games.ultimate.rules import BOARD_OF
from support.games import played, random_game


class Bookkeeper(Classic):
    """Somebody else's game, with an argument, and state of every usual kind."""

    def __init__(self, label="books"):
        super().__init__()
        self.label, self.kind = label, dict
        self.rows, self.seen, self.counts = ([], [], []), set(), array("h", [0] * 3)
        self.by_side = {X: [], O: []}

    def _judge(self, move):
        self.rows[move // 3].append(move)
        self.seen.add(move)
        self.counts[move % 3] += 1
        self.by_side[self.cells[move]].append(move)
        return super()._judge(move)


@pytest.mark.parametrize("clone", [copy.copy, lambda game: game.copy()])
@pytest.mark.parametrize("rules", [*GAMES, lambda: Ultimate(True), lambda: Bookkeeper("mine")])
def test_a_copy_plays_on_and_leaves_the_original_alone(rules, clone):
    whole = random_game(rules, 1)
    game = played(rules, whole.moves[:3])
    before, other = copy.deepcopy(vars(game)), clone(game)
    for move in whole.moves[3:]:
        other.play(move)
    assert (type(other), vars(other)) == (type(whole), vars(whole))
    assert vars(game) == before


def test_a_game_prints_as_a_diagram():
    assert str(played(Classic, [4, 0, 5])) == "O . .\n. X X\n. . ."
    assert str(played(Gomoku, [8])).splitlines() == [". " * 8 + "X"] + [". " * 8 + "."] * 8
    assert str(played(Ultimate, [40, 30])).splitlines()[2:6] == [
        ". . . | . . . | . . .",
        "------+-------+------",
        ". . . | O . . | . . .",
        ". . . | . X . | . . .",
    ]


def test_what_numpy_has_besides_integers_is_no_move():
    numpy = pytest.importorskip("numpy")
    for move in (numpy.array([4]), numpy.array([4, 5]), numpy.float64(4), numpy.True_):
        with pytest.raises(IllegalMove, match="whole number"):
            Classic().play(move)


def five_is_possible(game):
    for cell in range(81):
        for down, right in DIRECTIONS:
            places = [(cell // 9 + n * down, cell % 9 + n * right) for n in range(5)]
            fits = all(row < 9 and 0 <= column < 9 for row, column in places)
            if fits and not {X, O} <= {game.cells[row * 9 + column] for row, column in places}:
                return True
    return False


def test_gomoku_is_dead_exactly_when_no_five_is_possible():
    early = 0
    for seed in range(12):
        dice, game = random.Random(seed), Gomoku()
        while not game.result:
            for move in dice.sample(game.legal_moves(), 81 - len(game.moves)):
                game.play(move)
                if game.result in (None, "draw"):
                    break
                game.undo()
            else:
                game.play(move)
            assert game.is_dead() != five_is_possible(game)
            early += game.is_dead() and not game.result
    assert early, "some games died before the board was full"
    assert not any(rules().is_dead() for rules in GAMES)


def test_most_boards_decides_only_the_games_without_a_line():
    decided = set()
    for seed in range(150):
        usual = random_game(Ultimate, seed)
        game = played(lambda: Ultimate(most_boards=True), usual.moves)
        if usual.result != "draw":
            assert (game.result, game.winning_cells()) == (usual.result, usual.winning_cells())
            continue
        lead = game.boards.count(X) - game.boards.count(O)
        result, winner = ("X", X) if lead > 0 else ("O", O) if lead < 0 else ("draw", None)
        cells = [cell for cell in range(81) if game.boards[BOARD_OF[cell]] == winner]
        assert (game.result, sorted(game.winning_cells())) == (result, cells)
        assert usual.winning_cells() == []
        decided.add(result)
    assert decided == {"X", "O", "draw"}
