"""A look inside the board, for captions and tests."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ninefold.games.game import Game
from ninefold.session.session import Session
from ninefold.session.table import Table


@dataclass(frozen=True)
class Status:
    """`session`, `table` and `game` may be the firmware's own objects: only read them."""

    name: str  # of the screen's module in `ninefold.ui.screens`
    facts: Mapping[str, Any]  # what that screen lists as its `facts`
    session: Session
    table: Table
    game: Game
    tile: bool
    dimmed: bool
    asleep: bool
    event: tuple[str, Any]  # what last happened, and its detail
    event_count: int
    save_failed: str | None  # why the latest save could not be written
    set_aside: list[str]  # the names of files that were found damaged or unusable in this run

    @classmethod
    def of(cls, session: Session, report: Mapping[str, Any]) -> "Status":
        """`report` is the app's."""
        return cls(session=session, table=session.table, game=session.table.game, **report)

    @property
    def thinking(self) -> str | None:
        """What the board is searching for, such as "move" or "hint"."""
        return self.facts.get("thinking")

    @property
    def hint(self) -> int | None:
        return self.facts.get("hint")
