import pytest

from ninefold_tools import mining
from ninefold_tools.training.puzzle_miner import symmetries
from support.puzzles import puzzles, winning_moves


def test_a_seed_gives_the_same_sound_puzzles_on_any_number_of_cores(tmp_path):
    first, again = tmp_path / "first.txt", tmp_path / "again.txt"
    for jobs, path in (("1", first), ("2", again)):
        mining.main(["Ultimate", "--each", "1", "--seed", "7", "--jobs", jobs, "--out", str(path)])
    assert first.read_bytes() == again.read_bytes()
    found = [(n, len(winning_moves(game, n))) for n, game in puzzles("ultimate", first)]
    assert found == [(2, 1), (3, 1), (4, 1), (5, 1), (6, 1)]


def test_a_position_is_its_own_duplicate_in_a_mirror_and_with_the_sides_swapped():
    mirrored = symmetries([8, 7, 40])[0]
    assert any((view == mirrored).all() for view in symmetries([0, 1, 40]))
    assert (symmetries([0, 1])[0] == symmetries([80, 0, 1])[0]).sum() == 80


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["classic"], "invalid choice"),
        (["gomoku", "--each", "0"], "not a whole number from 1"),
        (["gomoku", "--out", "no/such/folder.txt"], "not a folder"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        mining.main(arguments)
    assert cause in capsys.readouterr().err
