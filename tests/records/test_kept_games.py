import pytest

from ninefold.config import GAMES_FILE
from ninefold_sim.text import read_all
from ninefold_tools.cli import main
from support.simulated import CLASSIC_O_WINS, CLASSIC_X_WINS, choose, play, start_afresh


@pytest.fixture
def ninefold(capsys):
    def run(*arguments):
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


@pytest.fixture
def folder(board):
    """That of a simulator on which two players have finished two games."""
    choose(board, "classic")
    for moves in (CLASSIC_X_WINS, CLASSIC_O_WINS):
        play(board, *moves)
        board.advance(5000)
        start_afresh(board)
    return board.folder


def test_games_prints_them_oldest_first_and_review_takes_the_last(ninefold, folder):
    status, printed, _ = ninefold("games", "--saves", folder)
    assert status == 0
    assert [(r.x, r.result, tuple(r.game.moves)) for r in read_all(printed)] == [
        ("player 1", "X", CLASSIC_X_WINS),
        ("player 2", "O", CLASSIC_O_WINS),
    ]
    assert "O won at move 3" in ninefold("review", "--saves", folder)[1]
    assert "X won at move 3" in ninefold("review", "--saves", folder, "--number", 1)[1]


def test_damage_is_reported_and_the_other_games_are_printed(ninefold, folder):
    data = bytearray((folder / GAMES_FILE).read_bytes())
    data[12] ^= 1
    (folder / GAMES_FILE).write_bytes(data + b"\xff")
    _, printed, warned = ninefold("games", "--saves", folder)
    assert [record.result for record in read_all(printed)] == ["O"]
    assert warned.count(f"{GAMES_FILE} is damaged") == 1


def test_a_wrong_length_hides_no_game(ninefold, folder):
    _, whole, warned = ninefold("games", "--saves", folder)
    assert not warned
    data = bytearray((folder / GAMES_FILE).read_bytes())
    data[1] ^= 0x80
    (folder / GAMES_FILE).write_bytes(data)
    assert ninefold("games", "--saves", folder)[1] == whole
    assert "O won at move 3" in ninefold("review", "--saves", folder)[1]


def test_with_no_games_both_say_so(ninefold, monkeypatch, tmp_path):
    monkeypatch.setattr(
        "ninefold_tools.kept_games.user_data_path", lambda *_, **__: tmp_path / "no"
    )
    assert ninefold("games") == (0, "", "The simulator has kept no finished games yet.\n")
    assert "no finished games yet" in ninefold("review")[2]
    assert "there is no folder" in ninefold("games", "--saves", tmp_path / "typo")[2]


def test_games_reads_a_pico(ninefold, folder, new_pico, built):
    from ninefold_sim.emulator import serve

    files = built | {"main.py": b"", GAMES_FILE: (folder / GAMES_FILE).read_bytes()}
    with serve(new_pico(files)) as port:
        assert ninefold("games", "--pico", "--port", port) == ninefold("games", "--saves", folder)
