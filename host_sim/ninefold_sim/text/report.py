"""A review in words, for the terminal and for the plot."""

from .drawing import Paint
from .games import profile_of
from .record import Record, position
from .review import Judged, Review

NO_TURNING_POINT = "Nobody made a mistake, so there is no turning point."
_BAR = 20  # characters for a sure win


def headline(record: Record) -> str:
    title = profile_of(record.game).full_title
    return f"{title}: {record.player('X')} against {record.player('O')}"


def outcome(record: Record) -> str:
    count = len(record.game.moves)
    how = {"draw": "Drawn", "unfinished": "Unfinished"}.get(record.result, f"{record.result} won")
    return f"{how} after {count} move{'s' * (count != 1)}."


def turning_point(record: Record, move: Judged) -> str:
    token = profile_of(record.game).notation.token
    return (
        f"The turning point is move {move.number}. {move.side} played {token(move.move)}, and fell "
        f"from {move.before:.0%} to {move.after:.0%}. {token(move.best)} was better."
    )


def table(record: Record, review: Review, paint: Paint) -> list[str]:
    """A row for each move, under a heading."""
    rows = (_row(record, move, paint) for move in review.moves)
    return ["Move  Played  The mover's chances after it", *rows]


def tally(record: Record, review: Review, side: str) -> str:
    verdicts = [move.verdict for move in review.moves if move.side == side]
    counts = ((verdicts.count(kind), kind) for kind in ("mistake", "blunder"))
    errors = ", ".join(f"{count} {kind}{'s' * (count != 1)}" for count, kind in counts)
    return f"{record.player(side)}: {errors}"


def diagram(record: Record, move: Judged | None, paint: Paint) -> list[str]:
    """The position before `move`, with the better one marked, or else the last position."""
    if move is None:
        return profile_of(record.game).draw(paint)
    return profile_of(position(record.game, move.number - 1)).draw(paint, move.best)


def _row(record: Record, move: Judged, paint: Paint) -> str:
    token = profile_of(record.game).notation.token
    side = paint(move.side, move.side)
    bar = paint(("━" * round(_BAR * move.after)).ljust(_BAR), move.side)
    row = f"{move.number:>4}  {side} {token(move.move):<4} {move.after:>5.0%} {bar}"
    if not move.verdict:
        return row
    verdict = paint(move.verdict, "bold")
    return f"{row} {verdict}: {token(move.best)} was better, with {move.before:.0%}"
