"""Help for orange, from presses to lights."""

from ninefold.config import MENU
from ninefold.games import Classic, Gomoku
from ninefold.games.game import CELLS_OF
from ninefold_sim.presenter.captions import caption_for
from ninefold_tools import cli
from support.games import played
from support.simulated import SETTINGS_KEY, choose, hue, lit, play, tap_all

HELP_KEY = 67


def helped(board, game, opponent=0):
    choose(board, game.name, opponent)
    tap_all(board, MENU, SETTINGS_KEY, HELP_KEY, MENU)
    board.load(game)
    board.settle()


def centres(board):
    return "".join(hue(board.lights[keys[1]]) for keys in CELLS_OF)


def test_only_the_keys_that_meet_a_three_are_lit_but_any_key_plays(board):
    helped(board, played(Gomoku, [0, 39, 1, 40, 80, 41]))
    assert {38, 42} & lit(board, "X") and lit(board, "X") - {0, 1, 80} <= {37, 38, 42, 43}
    play(board, 70)
    assert len(board.status.game.moves) == 7
    assert len(lit(board, "O")) == 81 - 4  # blue gets no help


def test_no_guide_is_lit_before_it_is_known_to_be_safe(board):
    helped(board, played(Gomoku, [0, 39, 1, 40, 80]))
    board.tap(41)
    assert board.status.thinking == "help" and lit(board, "X") == {0, 1, 80}


def test_a_key_that_wins_stands_out(board):
    helped(board, played(Classic, [0, 3, 1, 4]))  # 2 wins, 5 draws, and the rest lose
    assert centres(board) == "..GOOX..."
    assert "The green key wins." in caption_for(board.status, None).advice


def test_if_every_key_loses_all_are_lit(board):
    helped(board, played(Classic, [1, 4, 7, 0, 8, 6]))
    assert centres(board) == "O.XXOXO.."


def test_it_is_saved_and_does_nothing_against_the_computer(board):
    helped(board, played(Classic, [0, 3, 1, 4]), opponent=3)
    assert centres(board) == "..XOOXXXX"
    board.power_cycle()
    tap_all(board, MENU, SETTINGS_KEY)
    assert ("Help for orange", "on") in caption_for(board.status, None).legend
    board.tap(HELP_KEY)
    board.settle()
    board.power_cycle()
    assert not board.status.session.helped


def test_with_it_the_careless_player_never_loses_at_classic(capsys):
    assert cli.main(["measure", "help", "--game", "classic", "--games", "10"]) == 0
    rows = capsys.readouterr().out.splitlines()
    assert ["lost 0:" in row for row in rows] == [False, True, True]
