"""The emulated Pico on its longest puzzle, and at the start of the lesson."""

from ninefold.config import MENU
from ninefold.games.game import Game
from ninefold.session.ladder import TOP_RUNG, Progress
from ninefold.ui.show import tunes
from ninefold_sim.emulator import EmulatedPico

from ..pico.build import build
from ..puzzles import checker
from .on_pico import boot, free_heap, hear, longest_gap, save_file

LESSON_KEY, PUZZLES_KEY = 64, 67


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


def main(rules: type[Game]) -> None:
    files = build()
    top = [puzzle for rung, puzzle in checker.read(rules) if rung >= TOP_RUNG - 2]
    longest = max(top, key=lambda puzzle: sum(map(len, puzzle.lines.values())))
    progress = Progress(TOP_RUNG, top.index(longest))
    pico, began = enter(files | save_file(rules, 0, progress=progress), PUZZLES_KEY)
    print(f"the puzzle follows its card after {pico.now - began:.0f} ms")
    pico.tap(longest.right_moves([])[0], 500)
    report("puzzle", pico, began)

    pico, began = enter(files | save_file(rules, 0), LESSON_KEY)
    pico.tap(rules.part("lesson").STEPS[0].right_moves([])[0], 500)
    report("lesson", pico, began)
