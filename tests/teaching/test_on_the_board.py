"""The review, practice, the coach and Auto's signs, from presses to lights."""

import pytest

from ninefold.config import HINT, MENU, SAVE_FILE, UNDO
from ninefold.engine.annotator import Review
from ninefold.engine.coach import GOOD
from ninefold.games import Classic, Gomoku, Ultimate
from ninefold.games.ultimate.rules import CELLS_OF
from ninefold.session.auto import Auto
from ninefold.session.table import AUTO
from ninefold.ui.show.graph import draw_bar, draw_graph
from ninefold.ui.show.ink import MARK, X_HUE
from ninefold_sim.presenter.captions import caption_for
from support.games import played, random_game
from support.simulated import (
    CLASSIC_DRAW,
    CLASSIC_X_WINS,
    GRID,
    choose,
    grid,
    heard,
    hue,
    lit,
    play,
    tap_all,
    wait_for,
    watch,
)

# O's edge loses, X lets the win go with its fourth move, and O hands it back.
SEESAW = (4, 1, 0, 8, 6, 3, 5, 7, 2)


def finish(board, moves, person="X", opponent=8):
    """A game of Classic against the computer, whose moves are dictated, with the score up."""
    choose(board, "classic", opponent)
    table = board.status.table
    table.person, table.game = person, played(Classic, moves)
    tap_all(board, MENU, MENU)
    board.advance(400)


def review(board, *arguments):
    finish(board, *arguments)
    board.tap(HINT)
    board.settle()
    board.advance(400)


def over_time(board, ms=1000):
    """For each key, the hues that it shows."""
    frames = [board.lights, *watch(board, ms)]
    return ["".join(sorted({hue(frame[key]) for frame in frames})) for key in GRID]


def squares(board):
    """The same for the corner of each big square."""
    hues = over_time(board)
    return [hues[keys[0]] for keys in CELLS_OF]


def heights(board, letter):
    return [sum(row[column] == letter for row in grid(board)) for column in range(9)]


def test_the_bar_fills_from_the_left():
    for percent, full in ((0, [27]), (12, [27, 28, 36, 45]), (100, list(range(27, 54)))):
        canvas = bytearray(81)
        draw_bar(canvas, percent)
        assert [key for key in GRID if canvas[key] == canvas[27]] == full


def test_presses_are_answered_while_the_bar_fills(board):
    finish(board, SEESAW)
    assert any(board.lights[HINT])
    board.tap(HINT)
    assert lit(board, "W") == set(range(27, 54))
    heard(board)
    board.tap(0)
    assert heard(board) and board.status.event[0] == "wait"
    board.tap(MENU)
    assert board.status.name == "score"


@pytest.mark.parametrize(
    ("person", "orange", "flag"),
    [("X", [4, 9, 9, 9, 9, 9, 4, 9, 9], 42), ("O", [4, 0, 0, 0, 0, 0, 4, 0, 0], 79)],
)
def test_the_graph_is_orange_as_far_as_the_person_led(board, person, orange, flag):
    review(board, SEESAW, person)
    assert heights(board, "X") == orange
    assert grid(board)[8][0] == "X"
    assert [key for key, hues in enumerate(over_time(board)) if "R" in hues] == [flag]


def test_the_graph_shows_a_lead_that_was_won_and_lost_within_one_column():
    chances, costs = [500] * 14 + [900] + [100] * 13, [0] * 14 + [800] + [0] * 12
    canvas, long = bytearray(81), Review(random_game(Ultimate, 1, 27))
    long.chances, long.costs = chances, costs
    assert draw_graph(canvas, long, "X", "X") == [4]
    assert [canvas[column::9].count(X_HUE | MARK) for column in range(9)] == [4] * 4 + [8] + [1] * 4


def test_a_double_tap_on_the_graph_starts_no_practice(board):
    review(board, SEESAW)
    board.tap(0)
    board.tap(0)
    assert (board.status.name, board.status.facts["at"]) == ("review", 0)


def test_hint_goes_to_the_persons_costliest_move_which_blinks_beside_a_steady_better_one(board):
    review(board, SEESAW)
    tap_all(board, HINT, HINT)
    assert squares(board) == ["X", "O", "G", "O", "X", ".R", "X", "X", "O"]
    caption = caption_for(board.status, None)
    assert caption.headline == "X's move 4: a blunder"
    assert "from 100% to 50%" in caption.news


def test_a_column_goes_to_its_move_and_undo_and_hint_step_as_far_as_the_graph(board):
    review(board, SEESAW)
    seen = []
    for key in (72 + 1, UNDO, UNDO, 7, HINT, HINT, HINT):
        tap_all(board, key)
        seen.append(board.status.facts["at"])
    assert seen == [1, 0, None, 7, 7, 8, None]  # at a mistake, Hint first gives the answer


def test_a_sound_move_blinks_in_its_own_colour(board):
    review(board, SEESAW)
    board.tap(2)
    assert squares(board) == [".X", "O", *"XXXXXXX"]


def test_practice_plays_on_and_leaves_the_game_the_score_and_the_save_alone(board):
    review(board, SEESAW, "X", AUTO)
    save = (board.folder / SAVE_FILE).read_bytes()
    board.tap(8)
    board.advance(400)
    board.tap(CELLS_OF[4][0])
    assert (board.status.name, board.status.event[0]) == ("review", "illegal")
    board.tap(CELLS_OF[2][0])
    assert board.status.facts["moves"] == list(SEESAW)
    assert caption_for(board.status, None).headline == "Practice: You win!"
    wait_for(board, "review")
    assert board.status.facts["at"] == 8
    board.tap(MENU)
    board.settle()
    table = board.status.table
    assert (board.status.name, tuple(table.game.moves), table.score) == ("score", SEESAW, (1, 0, 0))
    assert (board.folder / SAVE_FILE).read_bytes() == save


def test_in_practice_the_computer_replies_and_undo_leads_back_to_the_review(board):
    review(board, CLASSIC_DRAW)
    board.tap(0)
    board.advance(400)
    for count in (2, 4):
        board.advance(400)
        board.tap(CELLS_OF[min({*range(9)} - {*board.status.facts.get("moves", ())})][0])
        board.settle()
        assert len(board.status.facts["moves"]) == count
    tap_all(board, HINT, HINT)
    board.settle()
    assert board.status.facts["grades"][6] == GOOD and "G" in squares(board)
    board.tap(UNDO)
    assert len(board.status.facts["moves"]) == 2
    board.tap(UNDO)
    board.settle()
    assert (board.status.name, board.status.facts["at"]) == ("review", 0)
    assert board.status.facts["chances"] == [500] * 10


def test_practice_from_the_computers_move_keeps_each_side_and_colour(board):
    review(board, SEESAW, "O")
    board.tap(0)
    board.advance(400)
    board.tap(CELLS_OF[8][0])
    board.settle()
    assert board.status.facts["moves"] == [8]
    assert squares(board) == [*"XXXXXXXX", "O"]


@pytest.mark.parametrize("patient", [True, False])
def test_a_second_hint_grades_every_key_and_a_third_puts_the_grades_away(board, patient):
    choose(board, "classic")
    play(board, 0, 3, 1, 4)  # 2 wins, 5 draws, and the rest lose
    if patient:
        board.tap(HINT)
        board.settle()
    else:
        board.hold(HINT), board.advance(50, 0), board.release(HINT), board.advance(50, 0)
    board.tap(HINT)
    board.settle()
    assert squares(board) == ["X", "X", "G", "OR", "OR", "W", ".", ".", "."]
    board.tap(HINT)
    assert squares(board) == ["X", "X", "W", "O", "O", "X", "X", "X", "X"]


def test_the_best_key_is_far_brighter_than_the_good_and_the_controls_show_who_leads(board):
    choose(board, "classic")
    for move, balance in ((4, "XWO"), (1, "XXX")):
        play(board, move)
        tap_all(board, HINT, HINT)
        board.settle()
        assert "".join(hue(board.lights[key]) for key in (MENU, UNDO, HINT)) == balance
        greens = sorted(
            sum(board.lights[keys[0]]) for keys in CELLS_OF if keys[0] in lit(board, "G")
        )
        assert greens[-1] > 4 * greens[-2]


def test_where_most_keys_lose_to_a_three_it_blinks_and_only_its_answers_are_lit(board):
    choose(board, "gomoku")
    board.load(played(Gomoku, [39, 0, 40, 1, 41]))
    board.advance(400)
    tap_all(board, HINT, HINT)
    board.settle()
    hues = dict(enumerate(over_time(board)))
    assert [hues.pop(key) for key in (39, 40, 41, 0, 1)] == ["RX"] * 3 + ["O"] * 2
    assert {key for key in hues if hues[key] != "."} <= {37, 38, 42, 43} and "G" in hues.values()


def test_a_move_ends_the_grades_and_their_search(board):
    choose(board, "ultimate")
    tap_all(board, HINT, HINT)
    assert board.status.thinking == "grades"
    play(board, 40)
    assert (board.status.thinking, board.status.facts["grades"]) == (None, b"")


@pytest.mark.parametrize(
    ("opponent", "strength", "rises"), [(AUTO, 40, True), (AUTO, 128, False), (1, 40, False)]
)
def test_the_ending_shows_the_stairs_only_when_auto_moves_up(board, opponent, strength, rises):
    choose(board, "classic", opponent)
    table = board.status.table
    table.auto, table.game = Auto(strength), played(Classic, CLASSIC_X_WINS[:-1])
    play(board, CLASSIC_X_WINS[-1])
    wait_for(board, "verdict")
    board.advance(2100)
    assert board.status.name == ("rise" if rises else "score")
    if rises:
        assert heights(board, "G") == [0, 1, 2, 3, 4, 0, 0, 0, 0]
        assert "3.5" in caption_for(board.status, None).news
        wait_for(board, "score")


@pytest.mark.parametrize(
    ("opponent", "strength", "slow"),
    [(AUTO, 0, True), (AUTO, 48, False), (1, 0, True), (2, 0, True), (3, 0, False), (0, 0, False)],
)
def test_against_the_weakest_opponents_a_sending_takes_over_a_second(
    board, opponent, strength, slow
):
    choose(board, "ultimate", opponent)
    board.status.table.auto = Auto(strength)
    board.tap(20)  # from the top left board to the bottom right one
    board.advance(900)
    assert (lit(board, "W") == set(CELLS_OF[8]) and len(board.status.game.moves) == 1) == slow


def test_a_spark_flies_to_a_closed_board_and_scatters_over_the_open_ones(board):
    choose(board, "ultimate")
    board.load(played(Ultimate, (18, 54, 19, 57, 20, 70)))  # X has the top left board
    board.settle()
    board.hold(30)
    whites = [{key for key in GRID if hue(frame[key]) == "W"} for frame in watch(board, 500)]
    assert {10} in whites
    assert set(board.status.game.legal_moves()) in whites
