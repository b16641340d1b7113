"""Games as people and other programs write them: each is read right, or refused with its cause."""

import random
import subprocess
import sys

import pytest

from ninefold.games import GAMES, Gomoku, Ultimate
from ninefold_sim.text import BadInput, Record, read
from support.games import random_game

GOMOKU = '[Game "gomoku"]\n'
SGF = "(;FF[4]GM[4]SZ[9]PB[first]PW[second];B[ee];W[dd];B[fe];W[ge])"
PSQ = "Piskvorky 9x9, 11:11, 0\n5,5,0\n4,4,120\n6,5,340\n7,5,95\nfirst\nsecond\n-1\n"


def moves(text, **options):
    return " ".join(read(text, **options).tokens())


@pytest.mark.parametrize(
    "text",
    [
        "1. e5 d4 (1... f6 2. g7) 2. f5 g5",
        "1. e5 d4 (1... f6 (1... a1 2. a2) 2. g7 {a (sad one}) 2. f5 g5",
        "1. e5 (\n1. a1\n1... b1 is also good\n) 1... d4 2. f5?! $2 g5 *",
        "e5 d4 (f6\ng7) f5 g5 (wins)",
        "1. e5 d4 {a quiet start, and\n1. a1 {!} is not} 2. f5 g5",
        "1. e5 d4 ; the usual\n2. f5 g5 # a nice one",
        "1. e5 d4\nf6 was better here\n2. f5 g5 X resigns",
        "1. e5 d4 2.\nf5 g5\n3.\n4.",
        "1 e5 d4 2 f5 g5 0-1",
        "Black: e5\nWhite: d4\nBlack: f5\nWhite: g5",
        "Turn 1: X e5, O d4\nTurn 2: X f5, O g5\n\nO won after 23 moves",
        "| Turn | X | O |\n|---|---|---|\n| 1 | e5 | d4 |\n| 2 | f5 | g5 |",
        'e5 d4 [Clock "1:00"] f5 g5',
    ],
)
def test_it_reads_the_main_line(text):
    record = read(GOMOKU + text)
    assert (record.tokens(), record.among) == (["e5", "d4", "f5", "g5"], 1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("B2b2 B2a1 A1c3", "55 51 19"),
        ("C/C C/NW NW/SE", "55 51 19"),
        ("1. 5-5 5-2 2. 2-7 7-5 1-0", "55 52 27 75"),
        ("1. (55, 51) 2. (15, 59)", "55 51 15 59"),
        ("5 5, 5 1, 1\n5, 5 9", "55 51 15 59"),
        ("Move,Player,Board,Cell\n1,X,5,5\n2,O,5,1", "55 51"),
        ("Ann (X) vs Bob (O) :(\n12/05/26\nRoom 12\n55 51\nScore: 3-2", "55 51"),
        ("Game: Ultimate\ne5 d4 b2 f6", "55 51 15 59"),
        ("Gomoku\ne5 d4 b2 f6", "e5 d4 b2 f6"),
        ('[Game "classic"]\n\nb2 a1 c3', "5 1 9"),
        ("Turn,X,O\n1,5,9\n2,3,7", "5 9 3 7"),
        ('"#";"X";"O"\n"1";"5";"9"\n"2";"3";""', "5 9 3"),
        ("X,O\n1,5\n2,9", "1 5 2 9"),
        ("Turn,Cell,Seconds\n1,5,3\n2,1,7", "5 1"),
        ("O;X;Turn;Why\n9;5;1;the centre, 5\n7;3;2;", "5 9 3 7"),
        ("Cell,Board\n3,5\n7,3", "53 37"),
        ("Ann, X, Bob, O\n55, 51, 15, 59", "55 51 15 59"),
        ("1. 5\n2. 4\n3. 2.", "5 4 2"),
        ("1. 4 6, 6 3\n2. 3 1.", "46 63 31"),
        ("1.7.4 4.3 2.3.4", "74 43 34"),
        ("ea;aa {wow}", "51 11"),
        ("1,5,1\n2,3,7", "5 1 3 7"),
        ("1. 5. 9.", "1 5 9"),
        ("1. 5 1 2. 9 3.", "5 1 9 3"),
        ("Our game\n1. 5 2\n2. 1 9\n3. 7 3\n4. 4 and wins", "5 2 1 9 7 3 4"),
        ("5 2 1 9 7 3 4\nO should have played 6 or 8", "5 2 1 9 7 3 4"),
    ],
)
def test_it_takes_other_notations_and_layouts(text, expected):
    assert moves(text) == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (GOMOKU + "e5 d4 usual opening here\nf5 d5", 'Move 3, "usual"'),
        (GOMOKU + "{one\ntwo}\n\ne5 d4\ne5", "already taken by X. See line 6."),
        (GOMOKU + "First e5\nd4 f5", 'Line 2, "First e5", has words'),
        (GOMOKU + "e5 d4\nthen f5", 'Line 3, "then f5", has words'),
        (GOMOKU + "1. e5\nthen d4\n2. f5\nthen g5\n3. h5", 'Line 3, "then d4"'),
        ("We played 55 51 15", "has words among its moves"),
        ("55 51\nnext 1 5", '"1 5" may be a move'),
        ("My game\n55 51\n\nHere I thought\n15 59", "may begin a new game or be a remark"),
        (GOMOKU + "1. e5 d4\n3. f5 g5", 'Line 3: "3." stands before move 3'),
        (GOMOKU + "1. e5\n2. f5 g5", "A move is missing or extra"),
        (GOMOKU + "1... d4 2. f5", '"1..." stands before move 1'),
        (GOMOKU + "O: e5\nX: d4", '"O" is out of turn'),
        (GOMOKU + "X: e5 f5\nO: d4 g5", "must go with one move"),
        (GOMOKU + "e5 (d4) f5 (g5)", "may be side lines, or O's moves"),
        (GOMOKU + "e5 d4 (f6\nf5 g5", 'Line 2: "(" is never closed'),
        (GOMOKU + "e5 d4\n{oops\nf5 g5", 'Line 3: "{" is never closed'),
        (GOMOKU + "e5 d4) f5", '")" closes nothing'),
        (GOMOKU + "e5 d4 # f5", "may or may not begin a remark"),
        ("C/C C/E E/C", 'may be "33 35 53" or "55 56 65"'),
        ("1,5,9\n2,3,7", 'may be "1 5 9 2 3 7" or "5 9 3 7"'),
        ("4-4 4-1 1-0", "may be the result, or a move"),
        ("row,col\n5,5\n5,4", 'the column "row" cannot be read'),
        ("Turn,X,O\n1,5,\n2,3,7", "A move is missing"),
        ("Turn,X\n1,5\n2,3", '"X" is out of turn'),
        ("Turn,X,O\n1,5,9\n2,3,oops", 'Move 4, "oops"'),
        ("O,X\n5,9\n3,", '"O" is out of turn'),
        ('[Position "9/9/9/9/4x4/9/9/9/9 o 4"]\n1... 51 2. 15 59', "The Position tag sets up"),
        ('[FEN "4x4"]\n51', "The FEN tag sets up"),
        ('51\n[SetUp "1"]', "The SetUp tag sets up"),
        (SGF.replace("SZ[9]", "SZ[15]"), "a board of 15x15"),
        (SGF.replace("SZ[9]", ""), "does not give the size"),
        (SGF.replace("GM[4]", "GM[1]"), "a game of Go"),
        (SGF.replace(";B[ee]", "AB[ee]"), "AB sets up a position"),
        (SGF.replace(";W[dd]", ""), '"Black" is out of turn'),
        (SGF.replace("W[dd]", "W[]"), "nobody may pass"),
        (SGF.replace("W[ge]", "w[ge]"), "small letters"),
        (SGF.replace(";W[ge]", ");W[ge]"), "moves outside its brackets"),
        (SGF.replace("GM[4]", "GM[4]RU[Renju]"), 'no rule called "Renju"'),
        (SGF[:-4], "This SGF is damaged"),
        (PSQ.replace("9x9", "20x20"), "a board of 20x20"),
        (PSQ.replace("4,4", "4,x"), 'Line 3, "4,x,120", is not a move'),
        (PSQ.replace("4,4", "oops\n4,4"), 'Line 4, "4,4,120", is not a move'),
    ],
)
def test_what_could_be_misread_is_refused(text, said):
    with pytest.raises(BadInput) as refusal:
        read(text)
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        SGF,
        "My game\n" + SGF.replace(";B[fe];W[ge]", "C[a \\] b]\n(;B[fe];W[ge])\n(;B[aa])"),
        PSQ,
        PSQ.replace("\n", "\r\n\r\n") + "0,Freestyle",
        PSQ.replace(", 0", ", 1").replace("first\nsecond", "second\nfirst"),
    ],
)
def test_it_reads_gomoku_from_other_programs(text):
    record = read(text, Ultimate())
    assert (record.tokens(), record.x, record.o) == (["e5", "d4", "f5", "g5"], "first", "second")
    assert read(f"{text}\n{text}").among == 2


@pytest.mark.parametrize(
    "first",
    [
        "Game 1: 55 51\nGame 2: ",
        "55 51 1-0\n",
        "Monday\n55 51 15\n\nTuesday\n",
        "[Game 1]\n55\n[Game 2]",
    ],
)
def test_games_are_told_apart(first):
    record = read(first + "55 53")
    assert (record.tokens(), record.among) == (["55", "53"], 2)


@pytest.mark.parametrize("junk", ["{", "(", "5 " * 20_000, "5 " * 600_000], ids=len)
def test_a_fault_ends_at_the_next_game_tag(junk):
    text = f"{GOMOKU}e5 {junk}\n{GOMOKU}a1 {{fine}}"
    assert moves(text) == "a1"
    with pytest.raises(BadInput, match="Game 1: "):
        read(text, number=1)


def test_a_great_deal_of_nothing_changes_nothing():
    blank, nested = " \n" * 1_000_000, "(" * 5000 + "a1" + ")" * 5000
    assert moves(f"{blank}e5 {nested}{' ' * 2_000_000}d4", expected=Gomoku()) == "e5 d4"


@pytest.mark.parametrize("rules", GAMES)
def test_whatever_is_put_between_the_moves_the_game_is_read_or_refused(rules):
    dice, was_read = random.Random(2), 0
    between = [
        " ",
        "\n",
        "\n\n",
        ", ",
        "! ",
        " {a\nb} ",
        " (see 5) ",
        " then ",
        "\nand ",
        "\nHmm\n",
    ]
    for seed in range(150):
        tokens = Record(random_game(rules, seed, 6)).tokens()
        text = "".join(dice.choice(between[: 5 + seed % 6]) + token for token in tokens)
        try:
            record = read(text, rules())
            assert (record.tokens(), record.among) == (tokens, 1), text
            was_read += 1
        except BadInput:
            assert seed % 6 > 0, text
    assert was_read > 60


def test_the_package_needs_no_window_console_or_heavy_library():
    code = "import sys, ninefold_sim.text, ninefold_sim.text.report; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    ours = {name.split(".")[1] for name in loaded.split() if name.startswith("ninefold_sim.")}
    assert ours == {"text"}
    assert not {"pygame", "matplotlib", "numpy", "sgfmill", "tqdm"} & set(loaded.split())
