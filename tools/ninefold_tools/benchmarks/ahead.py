"""What is left to wait for after the person has thought, counted in the scheduler's steps.

A scripted level 5 is the person. Steps are turned into a Pico's time at the rate that
`ninefold measure teaching` finds on the emulated Pico, so loading a screen is left out.
"""

import statistics
from collections.abc import Callable, Iterator
from itertools import islice

from ninefold.bots import start_search
from ninefold.engine.annotator import Review
from ninefold.engine.block import Block
from ninefold.engine.notes import HINT_LEVEL, Analyses, Notes
from ninefold.engine.scheduler import Scheduler
from ninefold.games.game import Game

STEP_S = 0.0053  # 4 ms of search, and its share of the keys and the lights
PERSON, COMPUTER = 5, 8
AT_ONCE_S = 0.3  # of search fits into the 0.4 s that every reply is held back
SPARE = Block()


def think(job: Iterator[None], seconds: float) -> None:
    for _ in islice(job, round(seconds / STEP_S)):
        pass


def wait(job: Iterator[None], done: Callable[[], object]) -> float:
    """Seconds until `done`, or the end of the job."""
    steps = 0
    while not done() and next(job, True) is None:
        steps += 1
    return steps * STEP_S


def play(
    rules: type[Game], seed: int, seconds: float
) -> tuple[Game, Analyses, list[tuple[int, float]]]:
    """A game, with the number of the person's choices and the wait for the reply at each turn."""
    game, notes, analyses, waits = rules(), Notes(), Analyses(), []
    scheduler = Scheduler(notes, analyses, Block())
    while not game.adjudicate():
        scheduler.turn_to(game, seed)
        think(scheduler.ponder(COMPUTER, False), seconds)
        choices = len(game.legal_moves())
        game.play(start_search(game, PERSON, seed + 1000, SPARE).finish())
        if not game.adjudicate():
            scheduler.turn_to(game, seed)
            job = scheduler.answer(COMPUTER)
            waits.append((choices, wait(job, lambda: notes.choice(COMPUTER) is not None)))
            think(job, AT_ONCE_S - min(waits[-1][1], AT_ONCE_S))
            game.play(notes.choice(COMPUTER) or 0)
    return game, analyses, waits


def until_ready(game: Game) -> tuple[float, float]:
    """When the hint is ready, and when the coach's first grades are."""
    notes = Notes()
    scheduler = Scheduler(notes, None, SPARE)
    scheduler.turn_to(game, 1)
    job = scheduler.ponder(COMPUTER, False)
    hint = wait(job, lambda: notes.choice(HINT_LEVEL) is not None)
    return hint, hint + wait(job, lambda: notes.grades)


def report(title: str, waits: list[float], limit: float) -> None:
    within = sum(each <= limit for each in waits)
    print(
        f"{title}: {within} of {len(waits)} ({within / len(waits):.0%}) within {limit} s, "
        f"median {statistics.median(waits):.2f} s, most {max(waits):.2f} s",
        flush=True,
    )


def main(rules: type[Game], games: int) -> None:
    seeds = range(1, games + 1)
    turns = [turn for seed in seeds[::4] for turn in play(rules, seed, 30)[2]]
    if sent := [seconds for choices, seconds in turns if choices <= 9]:
        report("reply after 30 s, with up to 9 moves to foresee", sent, AT_ONCE_S)
    turns = [turn for seed in seeds for turn in play(rules, seed, 10)[2]]
    report("reply after 10 s", [seconds for _, seconds in turns], AT_ONCE_S)

    prepared, loaded, ready = [], [], []
    for seed in seeds:
        game, analyses, _ = play(rules, seed, 5)
        prepared.append(wait(Review(game, analyses).run(SPARE), lambda: False))
        review = Review(game)
        loaded.append(wait(review.run(SPARE), lambda: False))
        ready += [until_ready(review.position(ply)) for ply in range(seed, len(game.moves), 9)]
    report("hint ready", [hint for hint, _ in ready], 3.0)
    report("coach ready", [coach for _, coach in ready], 5.0)
    report("review after 5 s a move", prepared, 1.0)
    report("review of a loaded game", loaded, 7.0)
