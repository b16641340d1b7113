"""The emulated Pico's slowest reply to a puzzle's first move, and the start of the lesson."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ninefold.config import MENU
from ninefold.games.game import Game
from ninefold.puzzles import book
from ninefold.ui.show import tunes
from ninefold_sim.emulator import EmulatedPico

from ..pico.build import build
from ..training.puzzle_miner import steps_to_reply
from .on_pico import boot, free_heap, hear, longest_gap, save_file

LESSON_KEY, PUZZLES_KEY = 64, 67
REPLIES = (tunes.OTHER_MOVE, tunes.SQUARE_LOST, tunes.ENDINGS["loss"])


def first_moves(rules: type[Game], each: int) -> Iterator[tuple[int, int, int]]:
    """For each: the steps to reply, the progress that leads to its puzzle, and the move."""
    solved = Counter[int]()
    for line in Path(book.path_of(rules.name)).read_text(encoding="ascii").splitlines():
        if line.startswith("#"):
            continue
        length, *moves = map(int, line.split())
        progress = solved[length] * 16 + book.RUNGS_PER_LENGTH * book.LENGTHS.index(length)
        solved[length] += 1
        if solved[length] <= each:
            game = rules()
            for move in moves:
                game.play(move)
            for move in game.legal_moves():
                game.play(move)
                yield steps_to_reply(game, length - 1), progress, move
                game.undo()


def enter(files: dict[str, bytes], key: int) -> tuple[EmulatedPico, float]:
    """A Pico that waits for the person's move, and the moment at which the menu was left."""
    pico = boot(EmulatedPico(files))
    pico.tap(MENU, 200)
    began = pico.now
    pico.tap(key)
    hear(pico, pico.now, tunes.QUESTION)
    return pico, began


def report(title: str, pico: EmulatedPico, began: float) -> None:
    gap, heap = longest_gap(pico, began), free_heap(pico)
    print(f"{title}: longest gap between scans {gap:.0f} ms, free heap {heap:,} bytes", flush=True)


def main(rules: type[Game], each: int) -> None:
    files = build()
    steps, progress, move = max(first_moves(rules, each))
    pico, began = enter(files | save_file(rules, 0, progress=progress), PUZZLES_KEY)
    print(f"the puzzle shows after {pico.now - began:.0f} ms")
    pico.advance(400)
    pressed = pico.now
    pico.tap(move)
    replied = hear(pico, pressed + 400, *REPLIES)
    print(f"slowest reply, of {steps} steps: {replied - pressed:.0f} ms")
    report("puzzle", pico, began)

    pico, began = enter(files | save_file(rules, 0), LESSON_KEY)
    pico.tap(32, 500)
    report("lesson", pico, began)
