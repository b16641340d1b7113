"""A review as an image: the chances over the game, beside the position at the turning point."""

import textwrap
import warnings
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from ninefold.games.game import O, X

from . import report
from .games import profile_of
from .notation import Numbers
from .phrases import move_name
from .record import Record, position
from .review import Judged, Review

_COLOURS = {X: "#e8701a", O: "#2a6fdb"}
_INK, _FAINT, _PLAYED, _BETTER = "#222222", "#cccccc", "#c81e3c", "#13874b"


def plot_review(record: Record, review: Review, path: Path) -> None:
    figure = Figure(figsize=(10, 4.2), layout="constrained")
    graph, board = figure.subplots(1, 2, width_ratios=(2, 1))
    title = f"{textwrap.shorten(report.headline(record), 110)}. {report.outcome(record)}"
    figure.suptitle(title, parse_math=False, fontsize=min(13, 1150 / len(title)))
    _draw_chances(graph, review)
    _draw_position(board, review, review.turning_point)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|.*does not support")  # a name in another script
        figure.savefig(path, dpi=110)


def _draw_chances(axes: Axes, review: Review) -> None:
    chances = review.chances
    numbers = [(plies + 1) / 2 for plies in range(len(chances))]  # X's first move ends at 1
    axes.fill_between(numbers, 0, chances, color=_COLOURS[X], alpha=0.45, linewidth=0)
    axes.fill_between(numbers, chances, 1, color=_COLOURS[O], alpha=0.3, linewidth=0)
    axes.axhline(0.5, color="white", linewidth=1)
    axes.plot(numbers, chances, color=_INK, linewidth=1.2, clip_on=False)
    for verdict, marker, face in (("mistake", "o", "white"), ("blunder", "D", _PLAYED)):
        if marked := [move.ply + 1 for move in review.moves if move.verdict == verdict]:
            places, heights = [numbers[at] for at in marked], [chances[at] for at in marked]
            axes.plot(
                places, heights, marker, mfc=face, mec=_INK, label=verdict.title(), clip_on=False
            )
    if move := review.turning_point:
        place = numbers[move.ply + 1]
        axes.axvline(place, color=_INK, linewidth=1, linestyle=":", label="Turning point")
        axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, frameon=False)
    axes.set(
        xlim=(numbers[0], max(1, numbers[-1])), ylim=(0, 1), xlabel="Move", ylabel="X's chances"
    )
    axes.set_yticks((0, 0.25, 0.5, 0.75, 1), ("0%", "25%", "50%", "75%", "100%"))
    axes.locator_params(axis="x", integer=True)
    axes.spines[:].set_visible(False)


def _draw_position(axes: Axes, review: Review, move: Judged | None) -> None:
    game = position(review.game, move.ply) if move else review.game
    profile, size = profile_of(game), game.size or len(game.cells)
    block = profile.lines[1] or size

    def shade(cell: int, **style: object) -> None:
        axes.add_patch(Rectangle((cell % size, cell // size), 1, 1)).set(**style)

    for line in range(size + 1):
        colour, order = (_FAINT, 1) if line % block else (_INK, 2)
        for ends in (((0, size), (line, line)), ((line, line), (0, size))):
            axes.plot(*ends, color=colour, linewidth=1, zorder=order, clip_on=False)
    for cell, owner in profile.claimed().items():
        shade(cell, facecolor=_COLOURS.get(owner, _FAINT), alpha=0.3)
    for cell, owner in enumerate(game.cells):
        if owner in _COLOURS:
            centre, marker = (cell % size + 0.5, cell // size + 0.5), "x" if owner == X else "o"
            axes.plot(*centre, marker, color=_COLOURS[owner], mfc="none", mew=2, ms=100 / size)
    if move:
        token = profile.notation.token
        marks = ((move.move, "Played", _PLAYED, "////"), (move.best, "Better", _BETTER, ""))
        for cell, word, colour, hatch in marks:
            label = f"{word}: {token(cell)}"
            shown = not isinstance(profile.notation, Numbers)
            place = cell if shown else -size  # off the board, so only the legend has it
            shade(place, color=colour, fill=not hatch, hatch=hatch, label=label)
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, 0), ncols=2, frameon=False)
    heading = f"Before {move_name(move.ply)}" if move else "The last position"
    axes.set_title(heading, fontsize=10)
    axes.set(xlim=(0, size), ylim=(size, 0), aspect="equal")
    axes.set_axis_off()
