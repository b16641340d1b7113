"""What a screen says beside the board."""

from dataclasses import dataclass

from ninefold.session.table import Table


@dataclass(frozen=True)
class Caption:
    headline: str  # whose turn it is, or the result
    side: str | None = None  # the colour beside the headline: "X" for `x_colour`, "O" for the other
    news: str = ""  # what just happened
    advice: str = ""  # what to do next
    pointer: str = ""  # what the key under the pointer does
    title: str = "Ninefold"
    opponent: str = ""
    score: str = ""
    rules: str = ""
    digits: str = "big square, then key"  # what typing 1 to 9 does
    legend: tuple[tuple[str, str], ...] = ()  # each part of the menu, and its setting


def colour_of(table: Table, side: str | None) -> str | None:
    """`Caption.side` for whoever plays `side`. A draw has no colour."""
    if side not in ("X", "O"):
        return None
    return "X" if side == table.person else "O"
