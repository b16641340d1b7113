"""The files of puzzles. `ninefold measure answers` checks every answer, and this a sample."""

import ast
import random
from itertools import combinations, groupby
from statistics import mean

import pytest

from ninefold.games import GAMES, Gomoku, Ultimate, puzzle_book
from ninefold.games.question import RIGHT, SLOWER, WRONG, Question
from ninefold.session.ladder import FIRST_WIN_IN_2, TOP_RUNG
from ninefold_tools.puzzles import checker, miner
from support.exercises import BOOKS, on_rung

each_game = pytest.mark.parametrize("rules", BOOKS, ids=lambda rules: rules.name)

ON_THE_PICO = """
from ninefold.games import Gomoku, Ultimate, puzzle_book
def job(rules):
    puzzle = yield from puzzle_book.look_up(rules, 13, 1)
    print((list(puzzle.moves), puzzle.judge(puzzle.right_moves([])[:1])))
for rules in Ultimate, Gomoku:
    list(job(rules))
"""


def looked_up(*arguments):
    job = puzzle_book.look_up(*arguments)
    with pytest.raises(StopIteration) as end:
        while True:
            next(job)
    return end.value.value


@each_game
def test_the_ladder_starts_with_one_move_on_sparse_boards_and_grows(rules):
    assert [rung for rung, _ in groupby(r for r, _ in BOOKS[rules])] == list(range(TOP_RUNG + 1))
    turns = [puzzle.turns for _, puzzle in BOOKS[rules]]
    assert turns == sorted(turns)
    assert all(it.turns == 1 and len(it.moves) <= 16 for r, it in BOOKS[rules] if r < 5)
    for rung in range(FIRST_WIN_IN_2, TOP_RUNG + 1):
        length = 2 + (rung - FIRST_WIN_IN_2) // 3
        assert {(it.theme.name, it.turns) for it in on_rung(rules, rung)} == {("win", length)}
    marks = [mean(len(it.moves) for r, it in BOOKS[rules] if r // 6 == part) for part in range(4)]
    assert marks == sorted(marks)
    assert {it.theme for _, it in BOOKS[rules]} == set(rules.part("themes").THEMES)


@each_game
def test_every_verdict_holds_in_a_puzzle_of_each_theme_and_length(rules):
    shuffled = random.Random(24).sample(BOOKS[rules], len(BOOKS[rules]))
    for puzzle in {(it.theme, it.turns): it for _, it in shuffled}.values():
        assert checker.check(rules, puzzle) >= 4


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_every_verdict_of_a_lesson_holds(rules):
    assert all(checker.check(rules, step) >= 4 for step in rules.part("lesson").STEPS)


@each_game
@pytest.mark.parametrize(("true", "false"), [(RIGHT, SLOWER), (SLOWER, WRONG), (WRONG, SLOWER)])
def test_the_checker_notices_a_false_verdict(rules, true, false):
    puzzle = next(it for it in on_rung(rules, FIRST_WIN_IN_2) if it.lines[true])
    lines = puzzle.lines | {true: puzzle.lines[true][1:]}
    lines[false] = [puzzle.lines[true][0], *lines[false]]
    forged = Question(puzzle.theme, puzzle.moves, (), turns=2, **lines)
    with pytest.raises(checker.Unsound):
        checker.check(rules, forged)


def test_in_ultimate_one_first_move_is_right_and_no_other_wins_at_all():
    for _, puzzle in BOOKS[Ultimate]:
        verdicts = [puzzle.judge([move])[0] for move in range(81)]
        assert (verdicts.count(RIGHT), verdicts.count(SLOWER)) == (1, 0)


@each_game
def test_no_two_are_nearly_alike_however_they_are_turned(rules):
    views = [miner.symmetries(puzzle.moves) for _, puzzle in BOOKS[rules]]
    assert min((a != b[0]).sum(axis=(1, 2)).min() for a, b in combinations(views, 2)) >= 6


@each_game
@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_each_rung_gives_its_puzzles_in_turn_and_then_again(rules, ending, tmp_path, monkeypatch):
    with open(puzzle_book.path_of(rules.name), "rb") as file:
        (tmp_path / "book").write_bytes(ending.join(file.read().splitlines()) + ending)
    monkeypatch.setattr(puzzle_book, "path_of", lambda _: tmp_path / "book")
    for rung in range(TOP_RUNG + 1):
        rungs = range(rung - 2, rung + 1) if rung == TOP_RUNG else [rung]
        due = [it.moves for each in rungs for it in on_rung(rules, each)]
        assert [looked_up(rules, rung, n).moves for n in range(len(due) + 1)] == due + due[:1]


def test_the_pico_reads_a_puzzle_from_its_flash_and_judges_a_move(repl_pico):
    printed = repl_pico.exec(ON_THE_PICO).splitlines()
    for rules, line in zip((Ultimate, Gomoku), printed, strict=True):
        puzzle = on_rung(rules, 13)[1]
        judged = puzzle.judge(puzzle.right_moves([])[:1])
        assert ast.literal_eval(line) == (list(puzzle.moves), judged)
