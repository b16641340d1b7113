"""A position as lines of text. Colour only repeats what the characters already say."""

from collections.abc import Callable, Sequence

from ninefold.games.game import SYMBOLS, Game

from .notation import COLUMNS

Paint = Callable[[str, str], str]  # some text in a style: "X", "O", "faint" or ""


def cell_writer(game: Game, paint: Paint, hint: int | None) -> Callable[[int, str], str]:
    """The last move is in (round brackets), a winning line in [square ones], and a hint in <>."""
    brackets = dict.fromkeys(game.moves[-1:], "({})")
    brackets |= dict.fromkeys(game.winning_cells(), "[{}]")
    if hint is not None:
        brackets[hint] = "<{}>"

    def cell(index: int, symbol: str) -> str:
        style = symbol if symbol in "XO" else "" if symbol.isdigit() else "faint"
        return brackets.get(index, " {} ").format(paint(symbol, style))

    return cell


def squares(game: Game, paint: Paint, hint: int | None) -> list[str]:
    """A plain grid, with letters over its columns and numbers beside its rows."""
    size, cell = game.size, cell_writer(game, paint, hint)
    cells = [
        cell(i, SYMBOLS.get(owner, "#") if owner else "·") for i, owner in enumerate(game.cells)
    ]
    letters = paint("    " + "  ".join(COLUMNS[:size]), "faint")
    rows = [
        paint(f"{row + 1:>2} ", "faint") + "".join(cells[row * size : (row + 1) * size])
        for row in range(size)
    ]
    return [letters, *rows]


def nine_blocks(
    blocks: Sequence[Sequence[str]], width: int, label: Callable[[int], str], paint: Paint
) -> list[str]:
    """Nine blocks of lines, each `width` wide, in a frame whose rules may hold their labels."""
    rule = paint("─" * width, "faint")

    def across(parts: Sequence[str], joints: str) -> str:
        left, middle, right = (paint(joint, "faint") for joint in joints)
        return f" {left}{middle.join(parts)}{right}"

    lines = []
    for first in (0, 3, 6):
        labels = [label(block) or rule for block in range(first, first + 3)]
        lines.append(across(labels, "├┼┤" if first else "┌┬┐"))
        lines += [across(parts, "│││") for parts in zip(*blocks[first : first + 3], strict=True)]
    return [*lines, across([rule] * 3, "└┴┘")]
