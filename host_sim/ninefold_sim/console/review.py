"""A review in the terminal, with a progress bar while it is worked out."""

import sys

from tqdm import tqdm

from ..text import Record, report
from ..text.review import Review, review
from .terminal import Terminal


def print_review(record: Record, terminal: Terminal, level: int | None = None) -> Review:
    terminal.say(report.headline(record), "bold")
    terminal.say(report.outcome(record))
    layout = "Reviewing {percentage:3.0f}% |{bar}|"
    with tqdm(total=100, leave=False, bar_format=layout, file=sys.stderr, ncols=60) as bar:
        judged = review(record.game, lambda done: bar.update(round(100 * done) - bar.n), level)

    terminal.show("", *report.table(record, judged, terminal.paint), "")
    for side in "XO":
        terminal.say(report.tally(record, judged, side))
    move = judged.turning_point
    terminal.show("", *report.diagram(record, move, terminal.paint), "")
    if move:
        terminal.say(report.turning_point(record, move), "bold")
        terminal.say(
            "The diagram shows the position before it, with the better move in <>.", "faint"
        )
    else:
        terminal.say(report.NO_TURNING_POINT)
    return judged
