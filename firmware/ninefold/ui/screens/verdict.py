"""Who won, as a face or a mark that fills the grid."""

from ...compat import const
from ...session.table import TWO_PLAYERS
from ..show.ink import BRIGHT, MARK, WHITE, side_hue, stamp
from .ending import Ending

# fmt: off
_SMILE = (
    "......... "
    ".##...##. "
    ".##...##. "
    "......... "
    "......... "
    "#.......# "
    "##.....## "
    ".#######. "
    "..#####.. "
)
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

_SPARKS = const(6)
_SPARK_MS = const(80)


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
            art = _SMILE if table.outcome == "win" else _FROWN
        stamp(canvas, art, 0, side_hue(result) | MARK)
        self._fireworks = table.won_match

    def animate(self, canvas: bytearray, age: int) -> None:
        if self._fireworks:
            for spark in range(_SPARKS):
                canvas[(age // _SPARK_MS * _SPARKS + spark) ** 2 % 83 % 81] = WHITE | BRIGHT


SCREEN = Verdict
