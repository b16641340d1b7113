"""A review in words, for the terminal and for the plot."""

from textwrap import wrap

from .drawing import Paint
from .games import profile_of
from .phrases import move_name, move_number
from .record import Record, position
from .review import Judged, Review

NO_TURNING_POINT = "Nobody made a mistake, so there is no turning point."
_BAR = 20  # characters for a sure win
_INDENT, _WIDTH = 8, 80


def headline(record: Record) -> str:
    title = profile_of(record.game).full_title
    return f"{title}: {record.player('X')} against {record.player('O')}"


def outcome(record: Record) -> str:
    how = {"draw": "Drawn", "unfinished": "Unfinished"}.get(record.result, f"{record.result} won")
    return f"{how} at move {move_number(len(record.game.moves) - 1)}."


def turning_point(record: Record, move: Judged) -> str:
    token = profile_of(record.game).notation.token
    return (
        f"The turning point is {move_name(move.ply)}. {move.side} played {token(move.move)}, and "
        f"fell from {move.before:.0%} to {move.after:.0%}. {why(record, move)} "
        f"{token(move.best)} was better."
    )


def why(record: Record, move: Judged) -> str:
    return profile_of(position(record.game, move.ply + 1)).punishment(move.line)


def table(record: Record, review: Review, paint: Paint) -> list[str]:
    """A row for each move, under a heading. Under a mistake stands the reason."""
    rows = ["Move  Played  The mover's chances after it"]
    for move in review.moves:
        rows.append(_row(record, move, paint))
        if move.verdict:
            rows += [" " * _INDENT + line for line in wrap(why(record, move), _WIDTH - _INDENT)]
    return rows


def tally(record: Record, review: Review, side: str) -> str:
    verdicts = [move.verdict for move in review.moves if move.side == side]
    counts = ((verdicts.count(kind), kind) for kind in ("mistake", "blunder"))
    errors = ", ".join(f"{count} {kind}{'s' * (count != 1)}" for count, kind in counts)
    return f"{record.player(side)}: {errors}"


def diagram(record: Record, move: Judged | None, paint: Paint) -> list[str]:
    """The position before `move`, with the better one marked, or else the last position."""
    if move is None:
        return profile_of(record.game).draw(paint)
    return profile_of(position(record.game, move.ply)).draw(paint, move.best)


def _row(record: Record, move: Judged, paint: Paint) -> str:
    token = profile_of(record.game).notation.token
    side = paint(move.side, move.side)
    bar = paint(("━" * round(_BAR * move.after)).ljust(_BAR), move.side)
    row = f"{move_number(move.ply):>4}  {side} {token(move.move):<4} {move.after:>5.0%} {bar}"
    if not move.verdict:
        return row
    verdict = paint(move.verdict, "bold")
    return f"{row} {verdict}: {token(move.best)} was better, with {move.before:.0%}"
