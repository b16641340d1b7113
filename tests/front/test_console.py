import random
import re
from pathlib import Path

import pytest

from ninefold.games import GAMES
from ninefold_sim.text.games import profile_of

CLASSIC = "--game classic --two-players"
ULTIMATE = "--game ultimate --two-players"
GOMOKU = "--game gomoku --two-players"
O_WINS_THE_CENTRE = ("55", "3", "5", "1", "5", "2")


def last_page(printed):
    return printed[printed.rindex(", two players\n") :]


def test_it_redraws_after_each_move_and_announces_the_result_and_score(console):
    printed = console(CLASSIC, 1, 4, 2, 5, 3, "n")
    assert printed.count("Classic tic-tac-toe, two players") == 6
    assert "|[X]|[X]|[X]|\n +---+---+---+\n | O | O | 6 |" in printed
    assert "X wins\nScore: X 1, O 0, drawn 0\nPlay again?" in printed
    assert printed.endswith("Thanks for playing.\n")


def test_playing_again_keeps_the_score(console):
    printed = console(CLASSIC, 1, 4, 2, 5, 3, "what", "Y", 1, 5, 9, 2, 8, 7, 3, 6, 4, "no")
    assert "Type y to play again" in printed
    assert "It's a draw\nScore: O 1, X 0, drawn 1" in printed


def test_undo_after_the_end_takes_the_score_back(console):
    page = last_page(console(CLASSIC, 1, 4, 2, 5, 3, "undo"))
    assert "Score: X 0, O 0, drawn 0" in page
    assert "| X | X | 3 |" in page
    assert "X to move" in page


@pytest.mark.parametrize("rules", GAMES)
def test_a_whole_game_can_be_typed_as_the_console_writes_it(console, rules):
    game, dice, lines = rules(), random.Random(5), []
    while not game.result:
        move = dice.choice(game.legal_moves())
        lines.append(profile_of(game).notation.write(move))
        game.play(move)
    printed = console(f"--game {rules.name} --two-players", *lines)
    assert len(re.findall("[XO] played", printed)) == len(game.moves)
    assert ("It's a draw" if game.result == "draw" else f"{game.result} wins") in printed


@pytest.mark.parametrize("level", range(1, 9))
def test_every_level_answers(console, level):
    assert "The computer played cell" in console(f"--game classic --level {level}", 5)


@pytest.mark.parametrize(("name", "move"), [("ultimate", "55"), ("classic", "5"), ("gomoku", "a1")])
def test_undo_against_the_computer_takes_back_its_reply_too(console, name, move):
    printed = console(f"--game {name} --level 1 --opener you", move, "U", "undo")
    assert "The computer played" in printed
    assert printed.index("Move taken back.") < printed.index("There is no move to take back.")


def test_the_computer_can_win(console):
    printed = console("--game classic --level 8", 2, 4, 6, 8, 1, 3, 7, 9, 5)
    assert "The computer wins\nScore: you 0, computer 1, drawn 0" in printed


def test_the_computer_opens_gomoku_in_the_centre(console):
    printed = console("--game gomoku --level 1")
    assert "The computer played e5.\nYour move as O" in printed


def test_a_hint_shows_the_winning_move_and_does_not_play_it(console):
    page = last_page(console(CLASSIC, 1, 4, 2, 5, "hint"))
    assert "| X | X |<3>|" in page
    assert "Hint: cell 3.\nX to move" in page


@pytest.mark.parametrize(
    ("options", "spellings", "news"),
    [
        (CLASSIC, ["5", " 5 ", "5,", "\t5\r", "\ufeff5"], "X played cell 5."),
        (ULTIMATE, ["53", "5 3", "5,3", " 5 , 3 "], "X played board 5, cell 3."),
        (GOMOKU, ["h7", "H7", "h 7", "H, 7", "7h"], "X played h7."),
    ],
)
def test_case_spaces_and_commas_do_not_matter(console, options, spellings, news):
    for spelling in spellings:
        assert news in console(options, spelling)


@pytest.mark.parametrize("spelling", ["7", "37", "3 7"])
def test_in_a_forced_board_the_board_may_be_left_out(console, spelling):
    assert "O played board 3, cell 7." in console(ULTIMATE, "53", spelling)


@pytest.mark.parametrize(
    ("options", "before", "line", "message"),
    [
        (CLASSIC, [], "0", "Cell 0 is out of range: cells go from 1 to 9."),
        (CLASSIC, [], "10", "Cell 10 is out of range"),
        (CLASSIC, [], "-1", "Cell -1 is out of range"),
        pytest.param(CLASSIC, [], "9" * 5000, "999... is out of range", id="endless"),
        (CLASSIC, [], "²", "That is not a number."),
        (CLASSIC, [], "", "Type a cell from 1 to 9"),
        (CLASSIC, [5], "5", "Cell 5 is already taken by X."),
        (ULTIMATE, [], "5", "type a board and a cell"),
        (ULTIMATE, [], "0 5", "Board 0 is out of range"),
        (ULTIMATE, [], "50", "Cell 0 is out of range"),
        (ULTIMATE, [], "5 10", "Cell 10 is out of range"),
        (ULTIMATE, [], "1 2 3", "That is not a move."),
        (ULTIMATE, [55], "10", "Cell 10 is out of range"),
        (ULTIMATE, [55], "5", "Cell 5 of board 5 is already taken by X."),
        (ULTIMATE, [55], "1 1", "Wrong board: you must play in board 5, not 1."),
        (ULTIMATE, [*O_WINS_THE_CENTRE, 5], "5 9", "Board 5 is closed: O has won it."),
        (GOMOKU, [], "j1", "Column j is out of range: columns go from a to i."),
        (GOMOKU, [], "a10", "Row 10 is out of range"),
        (GOMOKU, [], "55", "That is not a square."),
        (GOMOKU, ["e5"], "E5", "Square e5 is already taken by X."),
    ],
)
def test_a_bad_move_is_named_and_the_same_player_goes_again(
    console, options, before, line, message
):
    asked, said, asked_again, _ = console(options, *before, line).splitlines()[-4:]
    assert message in said
    assert asked.startswith(asked_again)


def test_a_won_board_turns_into_its_owners_mark(console):
    page = last_page(console(ULTIMATE, *O_WINS_THE_CENTRE))
    assert "O played board 5, cell 2, and won that board." in page
    assert "| .  .  . | O     O | .  .  . |" in page


def test_it_asks_for_what_the_options_leave_out(console):
    printed = console("", "4", "chess", "Classic", "9", "Level 2", "2")
    assert printed.count("That is out of range.") == 2
    assert "That is not one of the choices." in printed
    assert "Classic tic-tac-toe, level 2" in printed
    assert "Your move as O" in printed


def test_the_defaults_are_the_boards(console):
    printed = console("", "", "", "")
    assert "Ultimate Tic-Tac-Toe, Auto" in printed
    assert "Your move as X" in printed


def test_each_game_keeps_its_position_while_another_is_played(console):
    printed = console(CLASSIC, 5, "menu", "gomoku", 0, "a1", "m", "classic", "")
    assert "| 4 |(X)| 6 |" in last_page(printed)


def test_a_new_game_is_confirmed_first(console):
    assert "(X)" in last_page(console(CLASSIC, 5, "new", ""))
    assert "(X)" not in last_page(console(CLASSIC, 5, "new", "y"))


@pytest.mark.parametrize("word", ["q", "QUIT", "exit"])
def test_quit_leaves_at_once(console, word):
    assert "played" not in console(CLASSIC, word, 5)


def test_no_input_raises(console):
    dice = random.Random(6)
    words = [*"0123456789uny?-, e", "", "menu", "\x1b[A", "é", "a1", "e5", "gomoku", "help"]
    lines = ["".join(dice.choices(words, k=dice.choice((1, 1, 2)))) for _ in range(1500)]
    assert console(CLASSIC, *(line for line in lines if line != "menu")).count("played") > 50


def test_the_example_in_the_docs_is_what_it_prints(console):
    page = (Path(__file__).parents[2] / "docs" / "console.md").read_text(encoding="utf-8")
    example = re.search(r"printf '(.*)\\n' \| ninefold console (.*)\n\.\.\.\n([^`]*)\n```", page)
    typed, options, shown = example.groups()
    assert shown in console(options, *typed.split("\\n"))
