"""The latest finished games as bytes, and back. Each is a small save that holds one game."""

from ..compat import const
from .save import decode, game_fields
from .save_format import seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table import Table

MOST_GAMES = const(50)
_FIRST_FIELD = const(7)  # after the length, the magic and the version


def split(data: bytes) -> "list[bytes]":
    """The entries of a file of games, oldest first. Each starts with its length."""
    entries, at = [], 0
    while at < len(data):
        end = at + 2 + int.from_bytes(data[at : at + 2], "little")
        if end > len(data):  # damaged: kept, it would swallow the entries that come after it
            break
        entries.append(data[at:end])
        at = end
    return entries


def entry_for(table: "Table") -> bytes:
    save = seal(game_fields(table, table.rival, None))
    return len(save).to_bytes(2, "little") + save


def add(entries: "list[bytes]", table: "Table") -> "list[bytes]":
    """`entries` with the table's finished game last, in place of any other ending that it had."""
    identity = b"".join(game_fields(table, table.rival, None)[:2])
    others = [each for each in entries if not each[_FIRST_FIELD:].startswith(identity)]
    return (others + [entry_for(table)])[-MOST_GAMES:]


def table_in(entry: bytes) -> "Table":
    """The game in an entry, with its opponent and the person's side, or a ValueError."""
    return decode(entry[2:], lambda: 0).table
