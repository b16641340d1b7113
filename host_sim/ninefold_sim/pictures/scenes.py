"""Moments of play, as the firmware lights them. None depends on a bot's taste."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ninefold.config import HINT, MENU, UNDO
from ninefold.games import GAMES, Classic, Gomoku, Ultimate
from ninefold.games.game import Game
from ninefold.games.ultimate.rules import CELLS_OF
from ninefold.session import menu
from ninefold.session.table import AUTO, PERSON, TWO_PLAYERS
from ninefold.ui.show.pictures import PICTURES

from ..board import Board
from ..interface import Lights

MIDDLE_GAME = (
    57, 19, 59, 24, 54, 9, 38, 42, 46, 75, 73, 77, 62, 6, 10,
    30, 18, 63, 36, 45, 65, 43, 31, 3, 2, 15, 29, 4, 5, 70,
)  # fmt: skip
OPENING = (32, 25, 66)
STONES = (40, 41, 32, 48, 31, 30, 22, 49, 50, 23, 39)
SEESAW = (0, 1, 6, 3, 5, 4, 8, 7)  # X is given a won game, and throws it away
PAUSE_MS = 500  # between presses, so that none is taken for a double tap


def light_scenes() -> dict[str, Lights]:
    return {
        "middle game": _lights(Ultimate, MIDDLE_GAME),
        "two in a line": _lights(Ultimate, (*MIDDLE_GAME, 32, 12, 37, 40)),
        **{f"opening {n}": _lights(Ultimate, OPENING[:n]) for n in (1, 2, 3)},
        "classic": _lights(Classic, (4, 0, 2, 6)),
        "gomoku": _lights(Gomoku, STONES),
        "line": _lights(Gomoku, (*STONES, 47, 13, 4, 42, 46, 24, 16, 33, 45), "line"),
        "win": _lights(Classic, (0, 3, 1, 4, 2), "verdict", opponent=8),
        # The computer has one move that does not lose, and it wins.
        "loss": _lights(Classic, (0, 4, 1, 2, 3), "verdict", opponent=8),
        "draw": _lights(Classic, (0, 4, 8, 1, 7, 6, 2, 5, 3), "verdict"),
        "score": _lights(Classic, (0, 3, 1, 4, 2), "score", score=(2, 1, 1)),
        **dict(_lesson()),
        **dict(_coaching()),
        **dict(_review()),
        **dict(_menu_pages()),
    }


@contextmanager
def set_up(
    rules: type[Game], moves: Sequence[int], opponent: int = TWO_PLAYERS, score: Sequence[int] = ()
) -> Iterator[Board]:
    """A board on which `moves` have been made, behind the menu."""
    with Board() as board:
        press(board, MENU)
        assert board.status is not None
        session = board.status.session
        session.newcomer = False  # or Menu would glow in every picture
        session.current = GAMES.index(rules)
        table = session.table
        table.set_opponent(opponent)
        table.set_opener(PERSON)
        for column, count in enumerate(score):
            table.tallies[3 * opponent + column] = count
        table.person = "X"
        for move in moves:
            table.play(move)
        press(board, MENU)
        yield board


def press(board: Board, key: int) -> None:
    board.advance(PAUSE_MS)
    board.tap(key)


def _lights(
    rules: type[Game],
    moves: Sequence[int],
    screen: str = "play",
    opponent: int = TWO_PLAYERS,
    score: Sequence[int] = (),
) -> Lights:
    """Press the last of `moves`, and wait for `screen`."""
    with set_up(rules, moves[:-1], opponent, score) as board:
        press(board, PICTURES[rules.name].keys_of(moves[-1])[0])
        if screen == "play":
            board.settle()
        return _wait_for(board, screen)


def _lesson() -> Iterator[tuple[str, Lights]]:
    """Its first step."""
    with set_up(Ultimate, ()) as board:
        press(board, MENU)
        names = [item and item.name for item in menu.PAGES[menu.FIRST]]
        press(board, CELLS_OF[names.index("Lesson")][4])
        yield "lesson card", _brightest(board)
        board.settle()
        yield "question", _brightest(board)


def _coaching() -> Iterator[tuple[str, Lights]]:
    """In Classic, where the grades are exact. Some of orange's moves lose, and some do not."""
    with set_up(Classic, (1, 0)) as board:
        press(board, HINT)
        press(board, HINT)
        board.settle()
        yield "coach", _brightest(board)
    with set_up(Classic, (1,)) as board:
        assert board.status is not None
        board.status.session.helped = True
        press(board, 0)
        board.settle()
        yield "help", _brightest(board)


def _review() -> Iterator[tuple[str, Lights]]:
    """The review of a game of Classic, whose every position has one exact value."""
    with set_up(Classic, SEESAW) as board:
        press(board, HINT)
        board.settle()
        yield "graph", _brightest(board)
        press(board, HINT)
        board.advance(PAUSE_MS)
        yield "punishment", _brightest(board)
        board.settle()
        press(board, HINT)
        yield "blunder", _brightest(board)


def _menu_pages() -> Iterator[tuple[str, Lights]]:
    """Each page under its name in the menu's table, as on a new board."""
    with set_up(Ultimate, (), AUTO) as board:
        press(board, MENU)
        yield menu.FIRST, _wait_for(board, "menu")
        for item, keys in zip(menu.PAGES[menu.FIRST], CELLS_OF, strict=True):
            if item and item.action == menu.PAGE:
                press(board, keys[4])
                yield item.value, _wait_for(board, "menu")
                press(board, UNDO)


def _brightest(board: Board) -> Lights:
    """The lit half of a blink."""
    board.advance(PAUSE_MS)
    frames: list[Lights] = []
    board.on_frame = frames.append
    board.advance(1000)
    return max(frames, key=lambda lights: sum(map(sum, lights)))


def _wait_for(board: Board, screen: str) -> Lights:
    for _ in range(200):
        arrived = (status := board.status) and status.name == screen
        board.advance(100)
        if arrived:
            return board.lights
    raise RuntimeError(f"the {screen} screen never came")
