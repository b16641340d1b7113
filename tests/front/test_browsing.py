"""Looking back through a game, and at past games, which must change nothing."""

import pygame
import pytest

from ninefold.config import HINT, MENU, UNDO
from ninefold.games import Classic, Ultimate
from ninefold.games.game import CELLS_OF
from ninefold_tools.benchmarks.on_board import hue
from support.simulated import CLASSIC_DRAW, CLASSIC_O_WINS, play, start_afresh

UNDER_WAY = [40, 30, 10, 50]


@pytest.fixture
def playing(desk):
    desk.choose("ultimate", 0)
    desk.load(Ultimate, UNDER_WAY)
    desk.wait(1000)
    return desk


@pytest.fixture
def listing(desk):
    """Two games of Classic have been kept, one of Ultimate is under way, and the list is open."""
    desk.choose("classic", 0)
    for moves in (CLASSIC_O_WINS, CLASSIC_DRAW):
        play(desk.board, *moves)
        start_afresh(desk.board)
    desk.choose("ultimate", 0)
    desk.load(Ultimate, UNDER_WAY)
    desk.wait(1000)
    desk.do("games")
    return desk


def marked(desk):
    return {key for key, mark in enumerate(desk.view.labels.marks) if mark}


def files(desk):
    return {path.name: path.read_bytes() for path in desk.board.folder.iterdir()}


def test_the_keyboard_steps_through_a_game_under_way_and_changes_nothing(playing):
    before = files(playing)
    steps = {"LEFT": 3, "PAGEUP": 2, "RIGHT": 3, "HOME": 0, "u": 0, "h": 1, "PAGEDOWN": 2, "END": 4}
    for name, count in steps.items():
        playing.type(name)
        assert marked(playing) == set(UNDER_WAY[:count])
        assert playing.view.scoresheet.at == (count - 1 if count else None)
    playing.wait(1000)
    assert (playing.game.moves, files(playing)) == (UNDER_WAY, before)
    assert playing.view.lights == playing.board.lights


def test_the_list_the_buttons_and_the_wheel_do_the_same(playing):
    pane = playing.window.layout.move_list
    playing.click_on(pane, pane.moves[0])
    assert marked(playing) == {40}
    lit = {key for key in range(MENU) if hue(playing.view.lights[key]) == "O"}
    assert lit == set(CELLS_OF[4]) - {40}, "the guides are those of that turn"
    playing.do("forward")
    playing.post(pygame.MOUSEWHEEL, y=-1)
    playing.finish()
    assert marked(playing) == {40, 30, 10}
    playing.do("first")
    assert [button.enabled for button in playing.view.buttons[:4]] == [False, False, True, True]


@pytest.mark.parametrize("key", [70, MENU])
def test_a_double_click_on_an_earlier_position_only_returns(playing, key):
    playing.type("LEFT")
    playing.click(UNDO, HINT, key, key)
    assert marked(playing) == set(UNDER_WAY)
    assert (playing.board.status.name, playing.game.moves) == ("play", UNDER_WAY)


def test_the_computer_replies_while_the_player_looks_back(desk):
    desk.click(40)
    desk.type("HOME")
    desk.settle()
    assert (marked(desk), len(desk.view.scoresheet.moves)) == (set(), 2)


def test_loading_another_game_ends_the_look_back(playing):
    playing.type("LEFT")
    playing.load(Classic, (4,))
    assert playing.view.labels.owners[4] == "X"


def test_a_new_board_has_no_past_games_and_says_so(desk):
    desk.type("g RETURN DOWN")
    assert desk.view.past_games.rows == () and "None yet" in desk.view.past_games.advice
    desk.do("leave")
    assert desk.view.past_games is None


def test_past_games_are_listed_latest_first_and_the_board_shows_the_one_pointed_at(listing):
    rows = listing.view.past_games.rows
    assert [(row.result, row.length) for row in rows] == [
        ("Drawn", "9 moves"),
        ("O won", "6 moves"),
    ]
    assert all(listing.view.labels.owners)
    listing.type("DOWN DOWN")
    assert "".join(owner or "." for owner in listing.view.labels.owners) == "XX.OOO..X"


def test_a_past_game_is_reviewed_and_practised_while_the_players_own_waits(listing):
    before, panel = files(listing), listing.window.layout.past_games
    listing.click_on(panel, panel.rows[1])
    listing.wait(3000)
    assert listing.caption.headline == "How the game went"
    assert len(listing.view.scoresheet.percents) == len(CLASSIC_O_WINS)
    listing.type("RIGHT 5")
    assert listing.caption.headline.startswith("Practice")
    listing.type("PAGEUP")
    listing.do("home")
    assert (marked(listing), files(listing)) == (set(UNDER_WAY), before)
    listing.click(70)
    assert listing.game.moves == [*UNDER_WAY, 70]
