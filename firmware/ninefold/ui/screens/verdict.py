"""Who won, as a face or a mark that fills the grid."""

from ...session.table import TWO_PLAYERS
from ..show.ink import MARK, side_hue, stamp
from ..show.smile import SMILE
from .ending import Ending

# fmt: off
_FROWN = (
    "......... "
    ".##...##. "
    ".##...##. "
    "......... "
    "......... "
    "..#####.. "
    ".#######. "
    "##.....## "
    "#.......# "
)
_EQUALS = (
    "......... "
    "......... "
    ".xxxxxxx. "
    ".xxxxxxx. "
    "......... "
    ".ooooooo. "
    ".ooooooo. "
    "......... "
    "......... "
)
_CROSS = (
    "##.....## "
    "###...### "
    ".###.###. "
    "..#####.. "
    "...###... "
    "..#####.. "
    ".###.###. "
    "###...### "
    "##.....## "
)
_RING = (
    "..#####.. "
    ".#######. "
    "###...### "
    "##.....## "
    "##.....## "
    "##.....## "
    "###...### "
    ".#######. "
    "..#####.. "
)
# fmt: on


class Verdict(Ending):
    """In the winner's colour: a smile or a frown, or the winner's mark between two players."""

    name = "verdict"
    lasts_ms = 2000

    def successor(self) -> str:
        return "rise" if self.table.next_auto.strength > self.table.auto.strength else "score"

    def draw(self, canvas: bytearray) -> None:
        table = self.table
        result = table.result or ""
        if result == "draw":
            art = _EQUALS
        elif table.rival == TWO_PLAYERS:
            art = _CROSS if result == "X" else _RING
        else:
            art = SMILE if table.outcome == "win" else _FROWN
        stamp(canvas, art, 0, side_hue(result) | MARK)


SCREEN = Verdict
