"""Playing on the emulated Pico, and reading the result from its lights and its flash."""

from ninefold.config import GAMES_FILE, LOG_FILE, SAVE_FILE, Config
from ninefold.games import GAMES
from ninefold.session import kept
from ninefold.session.save import decode, encode
from ninefold.session.session import Session
from ninefold.ui.show.pictures import PICTURES

DIMMEST_MARK = 40  # the strongest channel at full brightness, where a guide's is 16 at most


def save_file(rules=GAMES[0], opponent=3, moves=()):
    """Files to add to a board, so that it starts in this position."""
    session = Session(lambda: 1)
    session.current = GAMES.index(rules)
    session.table.set_opener(0)
    session.table.set_opponent(opponent)
    for move in moves:
        session.table.play(move)
    return {SAVE_FILE: encode(session)}


def kept_games(count):
    """A file of that many long games, to add to a board."""
    table, entries = Session(lambda: 1).table, []
    for _ in range(count):
        while not table.result:
            table.play(table.game.legal_moves()[len(table.game.moves) % 2 - 1])
        entries = kept.add(entries, table)
        table.new_game()
    return {GAMES_FILE: b"".join(entries)}


def assert_quiet_and_well(pico):
    assert (pico.printed, pico.resets, pico.files().get(LOG_FILE)) == (b"", [], None)
    assert max(sum(map(sum, frame.colours)) for frame in pico.frames) <= Config.frame_limit


def latency(pico, key, closed_at):
    """The ms from a contact until its dim key was bright, or None if an erase came between."""
    lit_at = next(f.ms for f in pico.frames if f.ms > closed_at and max(f.colours[key]) > 30)
    erased = any(erase.start < lit_at and closed_at < erase.end for erase in pico.erases)
    return None if erased else round(lit_at - closed_at, 1)


def saved(pico):
    """The session on the flash."""
    data = pico.files().get(SAVE_FILE)
    return decode(data, lambda: 1) if data else Session(lambda: 1)


def mark(colour):
    """X for a bright orange, O for a bright blue, and otherwise None."""
    red, _, blue = colour
    if red >= DIMMEST_MARK and not blue and colour[1]:
        return "X"
    return "O" if blue >= DIMMEST_MARK and not red else None


def key_for(game, move):
    """A key that plays `move`, and that shows its mark whoever makes it."""
    return next(iter(PICTURES[game.name].keys_of(move)))


def shows(pico, game, person="X"):
    """Whether the lights hold every mark of `game`, in which no square has been won."""
    marks = [mark(pico.lights[key_for(game, move)]) for move in game.moves]
    return marks == ["XO"[(number + (person == "O")) % 2] for number in range(len(marks))]


def boot(pico):
    """Run until the grid is lit."""
    pico.run_until(lambda: any(map(any, pico.lights[:81])))
    return pico


def place(pico, key):
    """Press `key`, and return its `latency`."""
    assert not mark(pico.lights[key])
    closed_at = pico.now
    pico.tap(key)
    pico.run_until(lambda: mark(pico.lights[key]), within_ms=500)
    return latency(pico, key, closed_at)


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
