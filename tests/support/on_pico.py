"""Playing on the emulated Pico, and reading the result from its lights and its flash."""

from ninefold.config import GAMES_FILE, LOG_FILE, SAVE_FILE, Config
from ninefold.session import kept
from ninefold.session.save import decode
from ninefold.session.session import Session
from ninefold_tools.benchmarks.on_pico import boot as boot
from ninefold_tools.benchmarks.on_pico import key_for, mark
from ninefold_tools.benchmarks.on_pico import latency as latency
from ninefold_tools.benchmarks.on_pico import place as place
from ninefold_tools.benchmarks.on_pico import save_file as save_file


def kept_games(count):
    """A file of that many long games, to add to a board."""
    table, entries = Session(lambda: 1).table, []
    for _ in range(count):
        while not table.result:
            table.play(table.game.legal_moves()[len(table.game.moves) % 2 - 1])
        entries.append(kept.entry_for(table))
        table.new_game()
    return {GAMES_FILE: b"".join(entries)}


def assert_quiet_and_well(pico):
    assert (pico.printed, pico.resets, pico.files().get(LOG_FILE)) == (b"", [], None)
    assert max(sum(map(sum, frame.colours)) for frame in pico.frames) <= Config.frame_limit


def saved(pico):
    """The session on the flash."""
    data = pico.files().get(SAVE_FILE)
    return decode(data, lambda: 1) if data else Session(lambda: 1)


def shows(pico, game, person="X"):
    """Whether the lights hold every mark of `game`, in which no square has been won."""
    marks = [mark(pico.lights[key_for(game, move)]) for move in game.moves]
    return marks == ["XO"[(number + (person == "O")) % 2] for number in range(len(marks))]


def wait_for_save(pico, condition):
    """Run until the session on the flash meets `condition`, and return that session."""
    deadline = pico.now + 10_000
    while not condition(session := saved(pico)):
        before = len(pico.flash_writes)
        pico.run_until(lambda n=before: len(pico.flash_writes) > n, within_ms=deadline - pico.now)
    return session


def wait_for_moves(pico, count):
    """Run until the saved game has `count` moves, and return it."""
    return wait_for_save(pico, lambda session: len(session.table.game.moves) == count).table.game
