"""Playing on the emulated Pico, and timing it by its lights, its piezo and its key scans."""

from collections.abc import Sequence
from itertools import pairwise

from ninefold.config import LOG_FILE, SAVE_FILE
from ninefold.games import GAMES
from ninefold.games.game import Game
from ninefold.session.ladder import Progress
from ninefold.session.save import encode
from ninefold.session.session import Session
from ninefold.ui.show.pictures import PICTURES
from ninefold_sim.emulator import EmulatedPico

DIMMEST_MARK = 40  # the strongest channel at full brightness, where a guide's is 16 at most


def save_file(
    rules: type[Game] = GAMES[0],
    opponent: int = 3,
    moves: Sequence[int] = (),
    progress: Progress | None = None,
) -> dict[str, bytes]:
    """Files to add to a board, so that it starts in this position."""
    session = Session(lambda: 1)
    session.current = GAMES.index(rules)
    session.table.progress = progress or Progress()
    session.table.set_opener(0)
    session.table.set_opponent(opponent)
    for move in moves:
        session.table.play(move)
    return {SAVE_FILE: encode(session)}


def boot(pico: EmulatedPico) -> EmulatedPico:
    """Run until the grid is lit."""
    pico.run_until(lambda: any(map(any, pico.lights[:81])))
    return pico


def mark(colour: Sequence[int]) -> str | None:
    """X for a bright orange, O for a bright blue, and otherwise None."""
    red, _, blue = colour
    if red >= DIMMEST_MARK and not blue and colour[1]:
        return "X"
    return "O" if blue >= DIMMEST_MARK and not red else None


def key_for(game: Game, move: int) -> int:
    """A key that plays `move`, and that shows its mark whoever makes it."""
    return next(iter(PICTURES[game.name].keys_of(move)))


def place(pico: EmulatedPico, key: int) -> float | None:
    """Press `key`, and return its `latency`."""
    assert not mark(pico.lights[key])
    closed_at = pico.now
    pico.tap(key)
    pico.run_until(lambda: mark(pico.lights[key]), within_ms=500)
    return latency(pico, key, closed_at)


def latency(pico: EmulatedPico, key: int, closed_at: float) -> float | None:
    """The ms from a contact until its dim key was bright, or None if an erase came between."""
    lit_at = next(f.ms for f in pico.frames if f.ms > closed_at and max(f.colours[key]) > 30)
    erased = any(erase.start < lit_at and closed_at < erase.end for erase in pico.erases)
    return None if erased else round(lit_at - closed_at, 1)


def hear(pico: EmulatedPico, since: float, *tunes: Sequence[int]) -> float:
    """Run until one of `tunes` has begun after the time `since`, and return when it did."""

    def starts() -> list[float]:
        tones = (tone for tone in pico.tones if tone.ms > since)
        return [tone.ms for tone in tones for tune in tunes if abs(tone.hz - tune[0]) < 15]

    pico.run_until(starts, within_ms=20_000)
    return starts()[0]


def longest_gap(pico: EmulatedPico, since: float) -> float:
    """The most ms between two scans of the keys."""
    return max(after - before for before, after in pairwise(pico.scans) if after > since)


def free_heap(pico: EmulatedPico) -> int:
    """This stops the app with Ctrl-C, which leaves its objects alive, and any search with them."""
    assert LOG_FILE not in pico.files() and not pico.resets
    return int(pico.exec("import gc; gc.collect(); print(gc.mem_free())", fresh=False))
