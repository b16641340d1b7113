"""What holds in every game."""

import copy
import random

import pytest

from ninefold.games import GAMES, Classic, Gomoku, IllegalMove, Ultimate
from ninefold.games.ultimate.rules import CELLS_OF
from support.games import played, random_game


def snapshot(game):
    return copy.deepcopy(vars(game))


@pytest.mark.parametrize("rules", GAMES)
def test_x_moves_first_and_turns_alternate(rules):
    game = rules()
    assert (game.turn, game.moves, game.result) == ("X", [], None)
    assert game.legal_moves() == list(range(rules.size**2))
    game.play(4)
    assert (game.turn, game.moves) == ("O", [4])


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("move", [-1, 81, 10**30, 1.0, "1", None, True, (0, 0)])
def test_what_is_no_move_is_refused_with_the_range(rules, move):
    game = rules()
    with pytest.raises(IllegalMove, match=f"from 0 to {rules.size**2 - 1}"):
        game.play(move)
    assert snapshot(game) == snapshot(rules())


def test_an_illegal_move_is_a_value_error():
    with pytest.raises(ValueError, match="taken"):
        played(Classic, [4, 4])


def test_an_integer_from_numpy_is_a_move_and_is_stored_as_a_plain_one():
    numpy = pytest.importorskip("numpy")
    game = played(Ultimate, [numpy.int64(40)])
    assert game.moves == [40]
    assert type(game.moves[0]) is int


@pytest.mark.parametrize("rules", GAMES)
def test_there_is_nothing_to_undo_at_the_start(rules):
    with pytest.raises(IllegalMove, match="no move to take back"):
        rules().undo()


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("seed", range(8))
def test_play_accepts_exactly_the_legal_moves_and_undo_restores_everything(rules, seed):
    dice, game = random.Random(seed), rules()
    while True:
        legal, before = game.legal_moves(), snapshot(game)
        assert bool(legal) == (game.result is None), "every unfinished position has a move"
        for move in range(rules.size**2):
            if move in legal:
                game.play(move)
                game.undo()
            else:
                with pytest.raises(IllegalMove):
                    game.play(move)
            assert vars(game) == before
        if not legal:
            break
        game.play(dice.choice(legal))


def openspiel_moves(state, game):
    if not isinstance(game, Ultimate):
        return state.legal_actions()
    if "Choose" not in state.action_to_string(state.legal_actions()[0]):
        return [CELLS_OF[game.forced_board][square] for square in state.legal_actions()]
    boards = state.legal_actions()
    return sorted(CELLS_OF[b][square] for b in boards for square in state.child(b).legal_actions())


@pytest.mark.parametrize("rules", GAMES)
def test_openspiel_agrees_on_legal_moves_and_results(rules):
    pytest.importorskip("pyspiel", reason="OpenSpiel is not installed")
    from ninefold_tools.contest.openspiel import state_of

    results = set()
    for seed in range(60):
        game = rules()
        for move in random_game(rules, seed).moves:
            state = state_of(game)
            assert not state.is_terminal()
            assert openspiel_moves(state, game) == game.legal_moves()
            game.play(move)
        state = state_of(game)
        assert state.is_terminal()
        assert game.result == {1: "X", -1: "O", 0: "draw"}[state.returns()[0]]
        results.add(game.result)
    assert results >= {"X", "O"}


def test_classic_has_255_168_games():
    def results(game, known):
        key = bytes(game.cells)
        if key not in known:
            known[key] = [int(game.result == result) for result in ("X", "O", "draw")]
            for move in game.legal_moves():
                game.play(move)
                known[key] = [a + b for a, b in zip(known[key], results(game, known), strict=True)]
                game.undo()
        return known[key]

    assert results(Classic(), {}) == [131_184, 77_904, 46_080]


@pytest.mark.parametrize("line", [range(4, 9), range(44, 81, 9), range(0, 41, 10), range(8, 41, 8)])
def test_five_in_any_direction_win_gomoku(line):
    x = list(line)
    game = played(Gomoku, [x[0], 72, x[1], 74, x[3], 76, x[4], 54, x[2]])
    assert (game.result, game.winning_cells()) == ("X", x)


def test_six_in_a_row_win_gomoku():
    game = played(Gomoku, [0, 72, 1, 74, 2, 76, 4, 78, 5, 80, 3])
    assert (game.result, game.winning_cells()) == ("X", [0, 1, 2, 3, 4, 5])


def test_a_gomoku_line_does_not_wrap_round_the_edge():
    assert played(Gomoku, [6, 72, 7, 74, 8, 76, 9, 78, 10]).result is None


def test_a_full_gomoku_board_is_a_draw():
    x = [cell for cell in range(81) if (cell % 9 + cell // 9 * 2) % 4 < 2]
    o = [cell for cell in range(81) if cell not in x]
    moves = [cell for pair in zip(x, o, strict=False) for cell in pair] + x[-1:]
    assert played(Gomoku, moves).result == "draw"
