"""Thinking on the person's time changes when an answer comes, and never what it is."""

import random
from itertools import islice

import pytest

from ninefold.bots import best_move
from ninefold.config import HINT, MENU, UNDO
from ninefold.engine.annotator import Review
from ninefold.engine.block import Block
from ninefold.engine.coach import ranked
from ninefold.engine.notes import Analyses, Notes
from ninefold.engine.scheduler import Scheduler
from ninefold.games import GAMES, Gomoku, Ultimate
from ninefold_sim.text.review import review
from support.games import played, random_game
from support.simulated import choose, lit, play, tap_all, watch


def steps(job):
    return sum(1 for _ in job)


def findings(game, analyses=None):
    found = Review(game, analyses)
    steps(found.run(Block()))
    return found.chances, found.costs, found.better


@pytest.mark.parametrize("rules", GAMES)
def test_neither_the_replies_nor_the_review_depend_on_how_long_the_person_took(rules):
    dice, game, notes, analyses = random.Random(1), rules(), Notes(), Analyses()
    scheduler = Scheduler(notes, analyses, Block())
    for turn in range(14):
        level = (6, 3, 7)[turn % 3]
        scheduler.turn_to(game, 7)
        for _ in range(2):  # the job is cut short, and begun again
            steps(islice(scheduler.ponder(level, turn % 2), dice.choice((0, 40, 500, 1000))))
        game.play(dice.choice(ranked(notes, game)[:3]))
        if game.result:
            break
        scheduler.turn_to(game, 7)
        job = scheduler.answer(level)
        while notes.choice(level) is None:
            next(job)
        assert notes.choice(level) == best_move(game, level, 7)
        game.play(notes.choice(level))
        if game.result:
            break
        if turn % 4 == 3:
            game.undo(), game.undo()
    assert findings(game, analyses) == findings(game)


def test_a_reply_is_kept_only_for_its_own_level_seed_and_rule():
    def foreseen(level, seed, most_boards):
        scheduler.turn_to(played(Ultimate, [40]), 1)
        steps(islice(scheduler.ponder(2, False), 1500))
        scheduler.turn_to(played(lambda: Ultimate(most_boards), [40, 30]), seed)
        return notes.choice(level) is not None

    notes = Notes()
    scheduler = Scheduler(notes, None, Block())
    assert foreseen(2, 1, False)
    assert not (foreseen(3, 1, False) or foreseen(2, 2, False) or foreseen(2, 1, True))


def test_the_analyses_of_one_game_are_not_taken_for_another():
    analyses = Analyses()
    moves = random_game(Ultimate, 1, 12).moves
    for game in (played(Ultimate, moves), played(Gomoku, moves), random_game(Gomoku, 2, 9)):
        assert findings(game, analyses) == findings(game)


def test_a_search_for_the_move_that_is_then_made_goes_on():
    def left_after(thought):
        game, notes, block = played(Ultimate, [40]), Notes(), Block()
        scheduler = Scheduler(notes, None, block)
        scheduler.turn_to(game, 1)
        job = scheduler.ponder(8, False)
        while not notes.grades:
            next(job)
        while not block.owner or block.owner.budget_ms:
            next(job)
        steps(islice(job, thought))
        game.play(notes.choice(8))
        scheduler.turn_to(game, 1)
        return steps(scheduler.answer(8))

    assert left_after(0) - left_after(100) == 100


def test_it_thinks_unseen_and_then_stops_and_every_answer_is_ready(board):
    choose(board, "ultimate", 8)
    board.load(played(Ultimate, [40, 30]))
    board.advance(500)
    still = board.lights
    for frame in watch(board, 2000):  # all but the last move, which breathes
        assert [key for key, colour in enumerate(frame) if colour != still[key]] in ([], [30])
    assert board._app.stage.thinker.job and not board.status.thinking
    board.advance(43_000)
    assert not board._app.stage.thinker.job

    tap_all(board, MENU, MENU, HINT)
    game, seed = board.status.game, board.status.table.seed
    assert board.status.hint == best_move(game, 8, seed)
    board.tap(HINT)
    assert lit(board, "G")
    board.tap(max(game.legal_moves()))
    reply = best_move(game, 8, seed)
    board.advance(650)
    assert game.moves[3:] == [reply]


def test_the_board_and_the_command_review_alike_however_the_game_was_played(board):
    game = random_game(Gomoku, 3)
    choose(board, "gomoku")
    board.load(played(Gomoku, game.moves[:-3]))
    board.advance(7000)
    play(board, next(move for move in range(81) if not game.cells[move]))
    board.tap(UNDO)
    play(board, *game.moves[-3:])
    board.go_to(0)
    board.settle()
    seen = review(game)
    assert [chance / 1000 for chance in board.status.facts["chances"]] == seen.chances
    board.advance(400)
    board.tap(HINT)
    board.advance(1100)
    facts, turned = board.status.facts, seen.turning_point
    assert (facts["at"], tuple(facts["line"])) == (turned.ply, turned.line)
