"""A mistake in the review: its punishment in lights and words, and the tries at a better move."""

import pytest

from ninefold.config import HINT, UNDO
from ninefold.engine.block import Block
from ninefold.engine.punishment import punishment
from ninefold.games import Classic, Gomoku, Ultimate
from ninefold.games.game import CELLS_OF
from ninefold_sim.presenter.captions import caption_for
from ninefold_sim.text import read
from ninefold_sim.text.games import profile_of
from ninefold_sim.text.review import finish
from support.games import played, random_game
from support.simulated import GRID, hue, keys_of, lit, watch

THREE_LEFT_ALONE = (40, 31, 41, 32, 39, 0, 42, 43, 38)
# O's edge loses, X lets the win go with its fourth move, and O hands it back.
SEESAW = (4, 1, 0, 8, 6, 3, 5, 7, 2)


def open_at(board, game, ply):
    board.load(game)
    board.go_to(0)
    board.settle()
    board.go_to(ply)


def press(board, move):
    board.tap(keys_of(board.status.game, move)[0])


def phase(board):
    return board.status.facts["retry"][0]


def pale(lights):
    return [key for key in GRID if all(lights[key]) and hue(lights[key]) != "W"]


def test_the_punishment_comes_a_move_a_second_in_pale_marks_that_wink_and_then_goes(board):
    open_at(board, played(Gomoku, THREE_LEFT_ALONE), 5)
    assert not pale(board.lights)
    board.advance(1300)
    line = board.status.facts["line"]
    assert len(line) == 3
    for count in (1, 2, 3):
        frames = watch(board, 600)
        assert all(pale(frame) == sorted(line[:count]) for frame in frames)
        assert all(len({frame[key] for frame in frames}) == 2 for key in line[:count])
        assert len({frame[40] for frame in frames}) == 1 and lit(board, "R") == {0}
        board.advance(430)
    assert "making a four that cannot be stopped" in caption_for(board.status, None).news
    board.settle()
    assert phase(board) == "asking" and not pale(board.lights) and not lit(board, "G")
    assert tuple(board.status.game.moves) == THREE_LEFT_ALONE


def test_a_poor_try_gets_its_own_punishment_and_hint_gives_the_answer(board):
    open_at(board, played(Classic, SEESAW), 7)
    board.settle()
    board.tap(UNDO)
    board.settle()
    press(board, 7)
    board.advance(1400)
    assert phase(board) == "punishing" and lit(board, "R") == set(CELLS_OF[7][::2])
    assert set(pale(board.lights)) < set(CELLS_OF[2])
    assert caption_for(board.status, None).news == "Not 8. This lets O answer 3, and hold the draw."
    press(board, 2)  # the keys show another position, so this is no try
    assert phase(board) == "asking"
    board.tap(HINT)
    assert lit(board, "G") == set(CELLS_OF[2])


def test_each_good_try_earns_a_smile_and_leads_to_the_next_mistake_and_at_last_the_graph(board):
    open_at(board, played(Classic, SEESAW), 6)
    for move, then in ((2, 7), (2, 1), (8, None)):
        board.settle()
        press(board, move)
        board.advance(300)
        assert phase(board) == "praising" and {10, 16, 76} < lit(board, "X") | lit(board, "O")
        board.advance(1500)
        assert board.status.facts["at"] == then
    board.go_to(6)  # once solved, it shows its answer, and can be practised
    board.settle()
    assert lit(board, "G") == set(CELLS_OF[2])
    press(board, 7)
    assert board.status.name == "practice"


@pytest.mark.parametrize("move", [0, 2, 6, 8])
def test_any_move_as_good_as_the_engines_is_a_good_try(board, move):
    open_at(board, played(Classic, SEESAW), 1)
    press(board, move)
    board.advance(400)
    assert phase(board) == "praising"


def test_a_line_of_ultimate_ends_with_the_game_or_a_board_or_is_short():
    endings = set()
    for seed in range(30):
        game = random_game(Ultimate, seed, 10 + 3 * seed // 2)
        if not game.result:
            foe, (_, line) = game.turn, finish(punishment(game, Block(), 40))
            for move in line:
                game.play(move)
            closed = game.turn != foe and game.closed_a_board()
            endings.add("game" if game.result else "board" if closed else len(line))
    assert endings == {"game", "board", 3}


OPENING = "52 26 63 38 83 33 34 47 74 49 94 45 55 58 85 56 65 54 44 48 87 76 67 73 36"


@pytest.mark.parametrize(
    ("moves", "line", "sentence"),
    [
        ("", "35 53 32", "This gives O a free move, and after 35 53, O takes board 3."),
        ("35 57", "79", "sends O to board 7, which O takes, and then threatens the left column."),
        ("35 57", "71 12 25", "sends O to board 7, where O can play 71, and meet 12 with 25."),
        ("35 57 79 97 32 27 19 91 15 59", "11", "free move, and O wins the game with 11."),
    ],
)
def test_the_sentence_is_built_from_the_line(moves, line, sentence):
    game = read(f'[Game "ultimate"] {OPENING} {moves}').game
    whole = read(f'[Game "ultimate"] {OPENING} {moves} {line}').game
    assert profile_of(game).punishment(whole.moves[len(game.moves) :]).endswith(sentence)
