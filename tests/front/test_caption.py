import random
from pathlib import Path

import pygame
import pytest

from ninefold.config import HINT, KEY_COUNT, MENU, UNDO
from ninefold.engine.costs import MISTAKE
from ninefold.games import Classic
from ninefold_sim.presenter.captions import caption_for
from ninefold_sim.text import read_file
from ninefold_sim.window import panels
from ninefold_sim.window.layout import divide
from ninefold_sim.window.typesetting import RULE
from support.simulated import (
    CLASSIC_O_WINS,
    CLASSIC_X_WINS,
    SETTINGS_KEY,
    choose,
    lit,
    play,
    start_afresh,
    tap_all,
    wait_for,
    watch,
)


def caption(board, pointer=None):
    return caption_for(board.status, pointer)


def tap(board, *keys):
    board.advance(200)
    for key in keys:
        board.tap(key)


def test_it_says_whose_turn_it_is_and_what_was_played(board):
    assert (caption(board).headline, caption(board).side) == ("Your turn", "X")
    tap(board, 32)
    assert (caption(board).headline, caption(board).side) == ("The computer is thinking", "O")
    assert caption(board).news == "You played the top right cell of the centre board."
    board.settle()
    assert caption(board).headline == "Your turn"
    assert caption(board).news.startswith("The computer played the ")
    assert caption(board).news.endswith(" of the top right board.")


def test_it_says_why_a_press_was_refused_and_where_to_play(board):
    tap(board, MENU, 37, MENU, 32, 80)
    assert caption(board).headline == "O to move"
    assert caption(board).news == "That is not the board you were sent to."
    assert caption(board).advice == "Play in the top right board."


def test_it_explains_undo_and_hint(board):
    tap(board, MENU, 13, MENU, UNDO)
    assert caption(board).news == "There is no move to take back."
    tap(board, HINT)
    board.settle()
    assert "hint" in caption(board).advice
    tap(board, 40, UNDO)
    assert caption(board).news == "Move taken back."


def test_it_explains_the_key_under_the_pointer(board):
    tap(board, MENU, 37, MENU, 40, 32, 16, 30, 10)
    assert caption(board, 40).pointer == "X played here."
    assert caption(board, 0).pointer == "You cannot play in this board now."
    assert caption(board, 50).pointer == "This key sends your opponent to the bottom right board."
    assert caption(board, HINT).pointer.startswith("Hint:")
    tap(board, 31)
    assert caption(board).news == "O won the centre board."
    assert caption(board, 40).pointer == "O won this board."
    assert caption(board, 13).pointer == "This key gives your opponent a free move."


@pytest.mark.parametrize(
    ("page", "key", "explanation", "setting"),
    [
        ((), 13, "Play Classic tic-tac-toe.", "Classic tic-tac-toe"),
        ((), 26, "Play Gomoku.", "Gomoku"),
        ((), 36, "Two players", "two players"),
        ((43,), 64, "level 7.", "level 7"),
        ((70,), 0, "Who opens against the computer. Press for: the computer.", "the computer"),
        ((70,), 43, "Brightness. Press for: low.", "low"),
        ((70,), 64, "Press for: medium.", "medium"),
    ],
)
def test_a_menu_key_does_what_the_caption_promised(board, page, key, explanation, setting):
    tap(board, MENU, *page)
    assert explanation in caption(board, key).pointer
    assert setting not in dict(caption(board).legend).values()
    tap(board, key)
    assert setting in dict(caption(board).legend).values()


def test_the_colour_beside_the_headline_is_the_persons_whoever_opens(board):
    tap(board, MENU, 70, 0, MENU)
    assert (caption(board).headline, caption(board).side) == ("The computer is thinking", "O")
    board.settle()
    assert (caption(board).headline, caption(board).side) == ("Your turn", "X")


def test_over_a_finished_game_it_names_the_opponent_whose_score_it_shows(board):
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    choose(board, "classic", 2)
    said = caption(board)
    assert (said.headline, said.opponent) == ("X wins", "Next game: level 2")
    assert said.score == "Score: you 0, computer 0, drawn 0"


def test_it_warns_of_what_the_second_press_of_new_game_will_lose(board):
    tap(board, 40, MENU, 40)
    assert caption(board).advice == "Press the blinking square again to give up this game."


def test_two_players_keep_their_place_in_the_score_when_they_swap_x_and_o(board):
    choose(board, "classic")
    play(board, *CLASSIC_X_WINS)
    start_afresh(board)
    assert caption(board).opponent == "Two players: blue is X, and orange is O"
    assert caption(board).score == "Score: orange 1, blue 0, drawn 0"


def test_a_finished_game_that_is_opened_shows_its_position_and_no_score(board):
    game = Classic()
    for move in CLASSIC_O_WINS:
        game.play(move)
    board.load(game)
    wait_for(board, "score")
    assert watch(board, 6000) == [] and lit(board, "O") >= {27, 30, 33}
    assert caption(board).score == "This game counts in no score"


def tour(board):
    """The captions of a review, practice, a puzzle, the lesson and the coach."""
    game = Classic()
    for move in (4, 1, 0, 8, 6, 3, 2):
        game.play(move)
    board.load(game)
    for key in (HINT, HINT, 80, MENU, MENU, 67, MENU, MENU, 64, MENU, 40, HINT, HINT):
        board.advance(400)
        board.tap(key)
        for wait in (lambda: None, board.settle):
            wait()
            yield from (caption(board, pointer) for pointer in (0, MENU, UNDO, HINT))


def wordiest(board):
    """Ultimate's settings, and why each mistake in a game of it was one."""
    tap_all(board, MENU, SETTINGS_KEY)
    yield caption(board)
    board.load(read_file(Path(__file__).parents[2] / "docs/example-game.txt").game)
    board.go_to(0)
    board.settle()
    for ply, cost in enumerate(board.status.facts["costs"]):
        if cost >= MISTAKE:
            board.go_to(ply)
            board.advance(1000)
            yield caption(board)


def test_no_caption_is_lost_or_runs_into_another_whatever_is_pressed(desk, make_board, monkeypatch):
    """Sets the captions of random play and of a tour in both layouts, and sees where lines land."""
    captions = {caption_for(None, None)}
    dice = random.Random(4)
    for _ in range(300):
        in_menu = desk.board.status.name == "menu"
        legal = desk.game.legal_moves() if desk.game.size == 9 else ()
        key = dice.choice([dice.randrange(81), MENU, UNDO] if in_menu else legal or range(81))
        desk.board.tap(dice.choice((key,) * 30 + (MENU, UNDO, 0)))
        desk.board.advance(dice.choice((0, 700)))
        captions.add(caption(desk.board, dice.randrange(KEY_COUNT)))
    captions |= {*tour(make_board()), *wordiest(make_board())}
    wanted = {"Menu", "The computer is thinking", "O's move 1: a blunder", "Take a board"}
    assert wanted <= {c.headline for c in captions}

    class Page(pygame.Surface):
        def blit(self, image, place):
            self.note(image.get_bounding_rect(128).move(place))

        def fill(self, colour, rect=None):
            if colour == RULE:
                self.note(pygame.Rect(rect))

        def note(self, ink):
            assert self.get_rect().contains(ink), each
            assert ink.collidelist(inks) < 0, each
            inks.append(ink)

    screen = pygame.Surface((1, 1))
    for size in ((700, 400), (400, 700)):
        layout = panels.CaptionPanel(
            divide(pygame.Rect((0, 0), size), 0.9)[1], {"X": "red", "O": "blue"}
        )
        monkeypatch.setattr(layout, "_page", Page(layout.rect.size))
        for each in captions:
            inks = []
            layout.draw(screen, each)
            assert inks
