"""The moves beside the board, and the graph of a review."""

import pygame
import pytest

from ninefold.games import Classic
from ninefold.games.ultimate.rules import BOARD_OF, CELLS_OF, SQUARE_OF
from ninefold_sim.presenter.move_list import Scoresheet, game_on_grid
from ninefold_sim.window.layout import divide
from ninefold_sim.window.move_list import MoveList, draw_graph
from support.simulated import wait_for

COLOURS = {"X": (255, 0, 0), "O": (0, 0, 255)}
BLUNDERED = (4, 1, 0, 8, 6, 3, 2)  # O's edge loses a drawn game


def click_on(desk, move, graph=False):
    """The graph lies above the list, so it is the first to answer to a move."""
    pane = desk.window.layout.move_list
    rows = range(pane.rect.top, pane.rect.bottom, 5)
    columns = range(pane.rect.left, pane.rect.right, 3)
    places = [(x, y) for y in rows for x in columns if pane.move_at((x, y)) == move]
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        desk.post(kind, pos=places[0 if graph else -1], button=pygame.BUTTON_LEFT)
    desk.wait(48)


def test_the_review_opens_at_the_move_that_was_clicked_and_the_graph_leads_on(desk):
    desk.load(Classic, BLUNDERED)
    assert desk.view.scoresheet == Scoresheet(("5", "2", "1", "9", "7", "4", "3"), "XO", 6)
    click_on(desk, 1)
    desk.do("review")
    desk.wait(2500)
    sheet = desk.view.scoresheet
    assert (sheet.at, sheet.marks) == (1, ("", "??", "", "", "", "", ""))
    assert sheet.chances == (0.5, 0.5, 1, 1, 1, 1, 1, 1)
    assert desk.caption.headline == "O's move 1: a blunder"
    click_on(desk, 4, graph=True)
    assert game_on_grid(desk.board.status).moves == [4, 1, 0, 8]
    assert desk.view.scoresheet.at == 4

    desk.type("4")  # practice has a list of its own
    assert desk.view.scoresheet == Scoresheet(("5", "2", "1", "9", "4"), "XO", 4)


def test_the_line_that_punishes_a_blunder_plays_itself_and_can_be_stepped_along(desk):
    def taken():
        return {square for square, owner in enumerate(desk.view.labels.owners) if owner}

    desk.load(Classic, BLUNDERED)
    desk.type("r")
    desk.wait(1500)
    click_on(desk, 1)
    desk.wait(1500)
    sheet, line = desk.view.scoresheet, [1, *desk.board.status.facts["line"]]
    assert sheet.percents[:3] == ("50%", "0%", "100%")
    assert sheet.line == tuple(str(move + 1) for move in line) and len(line) == 6
    assert (sheet.line_at, taken()) == (1, {4, *line[:2]})

    desk.do("why")
    assert (desk.view.scoresheet.line_at, taken()) == (0, {4, 1})
    desk.type("RIGHT RIGHT")
    assert taken() == {4, *line[:3]}
    pane = desk.window.layout.move_list
    desk.click_on(pane, pane.line[5])
    assert (desk.view.scoresheet.line_at, taken()) == (5, {4, *line})
    assert min(desk.view.lights[CELLS_OF[line[-1]][0]]) > 0, "a mark that was never made is pale"
    desk.type("HOME")
    assert "blunder" in desk.caption.headline
    assert desk.game.moves == list(BLUNDERED)


def test_orange_is_the_person_in_the_list_and_the_graph_when_the_computer_opened(desk):
    desk.choose("classic", 0)
    desk.board.status.table.person = "O"
    desk.type(" ".join(str(move + 1) for move in BLUNDERED))
    click_on(desk, 0)
    desk.type("r")  # while the line still blinks
    desk.wait(3000)
    sheet = desk.view.scoresheet
    assert (sheet.at, sheet.sides, sheet.chances[-1]) == (0, "OX", 0)


def test_in_a_puzzle_the_list_and_the_digits_follow_the_puzzle(desk):
    desk.type("m 8")
    wait_for(desk.board, "puzzles")
    desk.settle()
    game = game_on_grid(desk.board.status)
    assert len(desk.view.scoresheet.moves) == len(game.moves) > 0
    move = game.legal_moves()[0]
    board = "" if game.forced_board is not None else BOARD_OF[move] + 1
    desk.type(f"{board} {SQUARE_OF[move] + 1}")
    assert desk.board.status.facts["moves"] == [*game.moves, move]


@pytest.mark.parametrize("size", [(700, 400), (400, 700)])
def test_the_list_scrolls_to_any_move_of_a_full_board_and_its_neighbours(desk, size):
    pane = MoveList(divide(pygame.Rect((0, 0), size), 0.9)[2], COLOURS)
    review = (0.5,) * 82, ("??",) * 81, ("100%",) * 81, ("55",) * 16
    for at in (0, 79, 40, 41, 80, 1):
        pane.draw(pygame.Surface(size), Scoresheet(("55",) * 81, "XO", at, *review))
        assert {max(at - 1, 0), at, min(at + 1, 80)} <= set(pane.moves)
        for boxes, find in ((pane.moves, pane.move_at), (pane.line, pane.step_at)):
            for number, box in boxes.items():
                assert pane.rect.contains(box.move(pane.rect.topleft))
                assert find(box.move(pane.rect.topleft).center) == number


def test_the_graph_is_orange_from_below_as_far_as_orange_was_ahead():
    sheet = Scoresheet(("1", "2", "3"), chances=(0.2, 0.2, 0.9, 0.9))
    graph = draw_graph(sheet, (90, 100), COLOURS, 10)
    for x, height in ((10, 20), (80, 90)):
        reds = [y for y in range(100) if graph.get_at((x, y)).r > graph.get_at((x, y)).b]
        assert (min(reds), max(reds)) == (pytest.approx(100 - height, abs=2), 99)
