"""Games in words: notation, records and reports. docs/records.md has the format.

A browser imports this too, so nothing here needs the window, the console or a simulated board, and
a heavy library is imported only where it is used.
"""

from .files import BadInput
from .reading.reader import holds_a_game, read, read_all, read_file
from .record import Record

__all__ = ["BadInput", "Record", "holds_a_game", "read", "read_all", "read_file"]
