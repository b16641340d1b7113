"""The finished games that the board has kept: their list, and a spare board to review one on."""

import contextlib
import io
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ninefold.config import SAVE_FILE, Config
from ninefold.session import kept
from ninefold.session.save import encode
from ninefold.session.session import Session
from ninefold.session.table import TWO_PLAYERS, Table

from ..board import Board
from ..text import phrases
from ..text.games import profile_of
from .captions.caption import colour_of
from .stills import Still


@dataclass(frozen=True)
class Row:
    title: str
    opponent: str
    result: str
    side: str | None  # the winner's colour, as `Caption.side`
    length: str


@dataclass(frozen=True)
class GameList:
    heading: str
    advice: str
    rows: tuple[Row, ...]  # the latest first
    at: int  # the row whose final position the board shows


class PastGames:
    """The list while it is open. `file` is the board's file of finished games."""

    def __init__(self, file: bytes) -> None:
        self.tables: list[Table] = []
        for entry in filter(None, kept.entries_in(io.BytesIO(file))):
            with contextlib.suppress(ValueError):  # a later version's game
                self.tables.insert(0, kept.table_in(entry))
        self._rows = tuple(map(_row, self.tables))
        self._at = 0

    @property
    def at(self) -> int:
        return self._at

    @at.setter
    def at(self, row: int) -> None:
        self._at = max(min(row, len(self.tables) - 1), 0)

    def view(self) -> GameList:
        advice = "Choose one to review it. Your own game waits."
        if not self.tables:
            advice = f"None yet. The last {kept.MOST_GAMES} that you finish will be here."
        return GameList("Past games", advice, self._rows, self.at)

    def preview(self) -> Still | None:
        if not self.tables:
            return None
        table, row = self.tables[self.at], self._rows[self.at]
        return Still(table.game, table.person, row.result, f"{row.title}, {row.length}.", "")


@contextlib.contextmanager
def spare_board(
    kind: type[Board], table: Table, config: Config, settings: Session
) -> Iterator[Board]:
    """A simulated board that holds only `table`, so the player's own board is never touched."""
    session = Session(lambda: 0)
    session.turn_to(table.game.name)
    session.tables[session.current] = table
    session.muted, session.guides = settings.muted, settings.guides
    session.brightness = settings.brightness
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, SAVE_FILE).write_bytes(encode(session))
        colours = {"x_colour": config.x_colour, "o_colour": config.o_colour}
        with kind(Path(folder), colours) as board:
            yield board


def _row(table: Table) -> Row:
    opponent = phrases.opponent(table.rival)
    if table.result == "draw":
        result = "Drawn"
    else:
        result = f"{phrases.player(table, str(table.result))} won"
    return Row(
        profile_of(table.game).title,
        opponent.capitalize() if table.rival == TWO_PLAYERS else f"Against {opponent}",
        result,
        colour_of(table, table.result),
        f"{len(table.game.moves)} moves",
    )
