import pytest

from ninefold.games import IllegalMove, Ultimate
from ninefold.games.classic.rules import LINES
from ninefold.games.game import DRAWN, EMPTY, X
from ninefold.games.ultimate.rules import BOARD_OF, CELLS_OF, SQUARE_OF
from support.games import played, random_game


def cells(*moves):
    """Moves written as two digits: the board, then the square."""
    return [CELLS_OF[int(move[0])][int(move[1])] for move in moves]


def open_cells(game):
    return [c for c in range(81) if not game.cells[c] and not game.boards[BOARD_OF[c]]]


def first_position(wanted):
    """The first position in a fixed series of random games that is as `wanted`."""
    for seed in range(5000):
        game = Ultimate()
        for move in random_game(Ultimate, seed).moves:
            game.play(move)
            if wanted(game):
                return game
    raise AssertionError("no such position came up")


def perft(game, depth):
    moves = game.legal_moves()
    if depth == 1:
        return len(moves)
    count = 0
    for move in moves:
        game.play(move)
        count += perft(game, depth - 1)
        game.undo()
    return count


@pytest.mark.parametrize(
    ("depth", "count"), list(enumerate([81, 720, 6_336, 55_080, 473_256, 4_020_960], start=1))
)
def test_perft(depth, count):
    assert perft(Ultimate(), depth) == count


def test_the_square_played_names_the_next_board():
    game = played(Ultimate, cells("42"))
    assert game.legal_moves() == [6, 7, 8, 15, 16, 17, 24, 25, 26]
    with pytest.raises(IllegalMove, match="not the board you were sent to"):
        game.play(0)
    assert game.turn == "O"


def test_winning_a_board_and_sending_the_opponent_there_gives_a_free_move():
    game = played(Ultimate, cells("01", "10", "02", "20", "00"))
    assert game.boards[0] == X
    assert game.legal_moves() == [c for c in range(81) if BOARD_OF[c] and not game.cells[c]]
    with pytest.raises(IllegalMove, match="closed"):
        game.play(CELLS_OF[0][8])


@pytest.mark.parametrize("filled_by_that_move", [False, True])
def test_a_move_into_a_full_board_gives_a_free_move(filled_by_that_move):
    def sent_to_a_full_board(game):
        last = game.moves[-1]
        return (
            game.boards[SQUARE_OF[last]] == DRAWN
            and (BOARD_OF[last] == SQUARE_OF[last]) == filled_by_that_move
            and game.boards.count(EMPTY) > 1
            and not game.result
        )

    game = first_position(sent_to_a_full_board)
    assert game.legal_moves() == open_cells(game)
    assert len({BOARD_OF[move] for move in game.legal_moves()}) > 1


def test_a_board_that_nobody_can_win_stays_open_until_it_is_full():
    def sent_to_a_dead_board(game):
        squares = [game.cells[cell] for cell in CELLS_OF[SQUARE_OF[game.moves[-1]]]]
        dead = all({1, 2} <= {squares[square] for square in line} for line in LINES)
        return dead and EMPTY in squares and not game.result

    game = first_position(sent_to_a_dead_board)
    assert {BOARD_OF[move] for move in game.legal_moves()} == {SQUARE_OF[game.moves[-1]]}


def test_three_drawn_boards_in_a_row_win_nothing():
    def drawn_line(game):
        return EMPTY in game.boards and any(
            all(game.boards[board] == DRAWN for board in line) for line in LINES
        )

    game = first_position(drawn_line)
    assert game.result is None
    assert game.legal_moves()


def test_all_boards_closed_with_no_line_is_a_draw_whoever_won_more():
    game = first_position(lambda game: game.result == "draw" and game.boards.count(X) >= 5)
    assert EMPTY not in game.boards
    assert game.winning_cells() == []


def test_the_winning_cells_are_those_of_three_boards_in_a_line():
    game = first_position(lambda game: game.result == "X")
    boards = tuple(sorted({BOARD_OF[cell] for cell in game.winning_cells()}))
    assert boards in LINES
    assert [game.boards[board] for board in boards] == [X, X, X]
