import io
import random

import pytest

from ninefold.games import GAMES, Classic, Gomoku, Ultimate
from ninefold_sim.text import BadInput, Record, read, read_all, read_file
from ninefold_sim.text.files import MOST_BYTES, read_text
from support.games import played, random_game

OPENING = [40, 30, 10, 50]
SAMPLE = """\
[Game "ultimate"]
[X "you"]
[O "level 6"]
[Result "unfinished"]

1. 55 51 2. 15 59 3. 95
"""


def test_a_game_is_written_in_the_documented_form():
    assert str(Record(played(Ultimate, [*OPENING, 70]), "you", "level 6")) == SAMPLE


@pytest.mark.parametrize("rules", [*GAMES, lambda: Ultimate(most_boards=True)])
def test_what_is_written_is_read_back(rules):
    games = [random_game(rules, seed, plies) for seed in range(4) for plies in (81, 0, 5)]
    names = 'Zoë "Z" \\ [O "x"]', "$1 {a} # b"
    back = list(read_all("".join(str(Record(game, *names)) for game in games)))
    assert [vars(record.game) for record in back] == [vars(game) for game in games]
    assert {(record.x, record.o) for record in back} == {names}


@pytest.mark.parametrize(
    "text",
    [
        "55 51 15 59",
        "1. 55 51  2. 15 59",
        "5-5, 5-1, 1-5, 5-9",
        "ee ea ae ei",
        "EE;EA;AE;EI",
        "e-e e-a a-e e-i",
        "5 5, 5 1, 1 5, 5 9",
        "(5,5) (5,1) (1,5) (5,9)",
        "5.5 5.1 1.5 5.9",
        "1. 5.5 5.1 2. 1.5 5.9",
        "1. 5-5 5-1 2. 1-5 5-9",
        "1.5-5 5-1 2.1-5 5-9",
        "55511559",
        "55 51 15 59.",
        "1.55 51 2.15 59.",
        "1) 55 51\n2) 15 59\n3)",
        "1. 55\n2. 51\n3. 15\n4. 59",
        "1. 55 1... 51 2. 15! {a remark} 59?? 1-0",
        "Turn,X,O\n1,55,51\n2,15,59",
        "[55, 51, 15, 59]",
        "board 5, cell 5\nBoard 5, cell 1\nboard 1, cell 5\nboard 5, cell 9",
        "\n\n55\t51\r\n\r\n15|59\r",
        "Club night, round 3\n12 May 2026\n\n55 51 15 59\n\nX resigned here",
        "Ed vs Di\n55 51\n15 59",
        "2026-05-12\nMoves: 55 51 15 59",
        "決勝\n55 51 15 59",
        "My game\n1. 55 51\nHere I thought for ages\n2. 15 59",
        "# a comment\n55 51\n# another\n15 59",
        "[game “Ultimate Tic-Tac-Toe”] E5 D4 B2 F6",
        'A title\n[GAME ULTIMATE]\n\n[Site "home"]\ne5d4b2f6\n[Result "X"]',
    ],
)
def test_all_of_these_are_one_game_of_ultimate(text):
    record = read(text)
    assert (record.game.name, record.game.moves, record.among) == ("ultimate", OPENING, 1)


@pytest.mark.parametrize(
    ("text", "name", "moves"),
    [
        ("e5d4f5", "gomoku", [40, 30, 41]),
        ("1. E5 D4 2. F5", "gomoku", [40, 30, 41]),
        ("1.e5 d4 2.f5", "gomoku", [40, 30, 41]),
        ("e 5, d 4, f 5", "gomoku", [40, 30, 41]),
        ("5 1 9", "classic", [4, 0, 8]),
        ("1. 5 1 2. 9", "classic", [4, 0, 8]),
        ("1.5 1 2.9", "classic", [4, 0, 8]),
        ("cell 5, cell 1, cell 9", "classic", [4, 0, 8]),
        ('[Game "tic-tac-toe"]\n5 1', "classic", [4, 0]),
        ("53", "ultimate", [32]),
    ],
)
def test_it_takes_the_only_game_in_which_the_moves_are_legal(text, name, moves):
    game = read(text).game
    assert (game.name, game.moves) == (name, moves)


def test_the_expected_game_settles_what_has_no_tag():
    on_board = played(lambda: Ultimate(most_boards=True), [0])
    game = read("E5 D4 B2 F6", on_board).game
    assert (game.moves, game.most_boards, on_board.moves) == (OPENING, True, [0])
    assert read("E5 D4 B2 F6", Gomoku()).game.name == "gomoku"
    assert read(SAMPLE, Gomoku()).game.name == "ultimate"
    assert not read(SAMPLE, on_board).game.most_boards


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_the_way_a_file_is_saved_does_not_matter(tmp_path, encoding, ending):
    path = tmp_path / "game.txt"
    path.write_bytes(f"Zoë's game\n{SAMPLE}".replace("\n", ending).encode(encoding))
    assert str(read_file(path)) == SAMPLE


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("E5 D4 B2 F6", "legal in ultimate and in gomoku, so the game is ambiguous. Give --game"),
        ("41 33 20", 'Move 3, "20", has a 0, so the notation is ambiguous'),
        ("4-4 4-0", "each from 1 to 9"),
        ("55 51 9-9", 'Move 3, "9-9" (X\'s in turn 2), cannot be played. Wrong board: you must'),
        ("55 51 1x 59\n95", 'Move 3, "1x"'),
        ("55 51\nbanana\n15 59", 'Line 2, "banana", may begin a new game or be a remark'),
        ("oops 55 51\n15 59", 'Line 1, "oops 55 51", has words'),
        ("My game\n1. 55 51\n2. 15 was my next move", 'Move 4, "was"'),
        ("53 3 7", 'Move 2, "3" (O\'s in turn 1), cannot be played. That is only one number.'),
        ("e5 a1 E5", "Square e5 is already taken by X"),
        ("e5 a1 j10", "Column j is out of range"),
        ("1 4 2 5 3 6", 'Move 6, "6" (O\'s in turn 3), cannot be played. The game is already over'),
        ('[Game "chess"] e4', 'no game called "chess". There are ultimate, classic, gomoku'),
        ('[Game "gomoku"] [Rule "most boards"]', 'Gomoku has no rule called "most boards"'),
        ('[Rule "misere"] 55', 'no rule called "misere"'),
        ("", "There is no game in this text"),
        ("Dear diary", "There is no game in this text"),
        ("55\0", "not a text file"),
        pytest.param("55 " * 10_000, "more than one game", id="endless"),
    ],
)
def test_a_refusal_names_the_cause(text, said):
    with pytest.raises(BadInput) as refusal:
        read(text)
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        '[Game "classic"]\n5 5\n[Game "gomoku"]\ne5\n[Game "ultimate"]\n55 51 15 59',
        "1. 5 5\n1. e5 a1\n\n1. 55 51\n2. 15 59",
        "Game 1\n5 5\nGame 2\ne5 a1\nGame 3\n55 51\n15 59",
    ],
)
def test_of_many_games_it_takes_the_last_or_the_one_asked_for(text):
    last = read(text)
    assert (last.game.moves, last.number, last.among) == (OPENING, 3, 3)
    assert read(text, number=2).game.name == "gomoku"
    with pytest.raises(BadInput, match='Game 1: Move 2, "5"'):
        read(text, Classic(), 1)
    with pytest.raises(BadInput, match="no game 4: the last is game 3"):
        read(text, number=4)


def test_ten_thousand_games_are_read():
    assert read(SAMPLE * 10_000).among == 10_000


def test_a_file_past_the_limit_is_refused_without_being_read_to_its_end():
    file = io.BytesIO(b"5" * (MOST_BYTES + 1000))
    with pytest.raises(BadInput, match="limit of 20 MB"):
        read_text(file)
    assert file.read()


def test_nothing_but_a_clear_refusal_comes_of_any_text():
    dice, accepted = random.Random(1), 0
    parts = [
        *'0155 9ea\n.,-[]"{}\\\x1b²\u0665İ',
        "1. ",
        "55 ",
        "e5",
        '[Game "',
        "gomoku",
        "[X ",
        "cell",
    ]
    for _ in range(3000):
        try:
            accepted += bool(read("".join(dice.choices(parts, k=dice.randint(1, 9)))))
        except BadInput as refusal:
            assert str(refusal).isprintable()
    assert accepted > 50
