import pytest

from ninefold.games import Gomoku, Ultimate
from ninefold_tools import mining
from ninefold_tools.puzzles import checker, miner
from ninefold_tools.puzzles.miner import symmetries


@pytest.mark.parametrize(("rules", "courses"), [(Ultimate, (1, 4, 9, 11)), (Gomoku, (1, 4, 10))])
def test_a_seed_gives_the_same_sound_puzzles_on_any_number_of_cores(
    rules, courses, tmp_path, monkeypatch
):
    ladder = [miner.LADDERS[rules.name][number] for number in courses]
    monkeypatch.setitem(miner.LADDERS, rules.name, ladder)
    first, again = tmp_path / "first.txt", tmp_path / "again.txt"
    for jobs, path in (("1", first), ("2", again)):
        mining.main([rules.name, "--each", "1", "--seed", "7", "--jobs", jobs, "--out", str(path)])
    assert first.read_bytes() == again.read_bytes()
    found = checker.read(rules, first)
    assert [rung for rung, _ in found] == list(range(sum(it.rungs for it in ladder)))
    assert all(checker.check(rules, puzzle) for _, puzzle in found)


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
