"""A reviewed game as nine columns, and the bar that fills before them."""

from ...compat import const
from ...engine.search import SURE_WIN
from .ink import FAINT, MARK, O_HUE, SOFT, WHITE, X_HUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.annotator import Review

_HALVES = const(18)  # of a key, in a column
_BAR_ROW = const(27)  # the first key of the top one of three


def part(count: int, column: int) -> "tuple[int, int]":
    """Which of `count` moves lie under a column, as a start and a stop. Columns may share one."""
    start = column * count // 9
    return start, max((column + 1) * count // 9, start + 1)


def draw_graph(canvas: bytearray, review: "Review", person: str, sides: str) -> "list[int]":
    """The person's hue rises from below as far as they led in each part. Half a key is dark.

    The column of the `sides`' turning point shows what that move threw away. Returns the key to
    flag above it.
    """
    below, above = (X_HUE, O_HUE) if person == "X" else (O_HUE, X_HUE)
    worst = review.turning_point(sides)
    flag: "list[int]" = []
    for column in range(9):
        start, stop = part(len(review.moves), column)
        chance = sum(review.chances[start + 1 : stop + 1]) // (stop - start)
        flagged = worst is not None and start <= worst < stop and not flag
        if flagged and stop - start > 1:  # or else the column before shows it
            chance = review.chances[worst or 0]
        score = chance if person == "X" else SURE_WIN - chance
        halves = (score * _HALVES + SURE_WIN // 2) // SURE_WIN
        for height in range(9):
            if 2 * height + 1 != halves:
                ink = below | MARK if 2 * height < halves else above | SOFT
                canvas[9 * (8 - height) + column] = ink
        if flagged:
            flag.append(9 * max(8 - halves // 2, 0) + column)
    return flag


def draw_bar(canvas: bytearray, percent: int) -> None:
    """Three rows that fill from the left, a key at a time."""
    for step in range(27):
        column, row = divmod(step, 3)
        canvas[_BAR_ROW + 9 * row + column] = WHITE | (
            MARK if step * 100 <= 27 * percent else FAINT
        )
