"""A table whose header names its columns. Each row is put into the words of an ordinary turn."""

import csv
import re
from typing import NamedTuple

# The names that each column goes by, in the order in which a turn is written.
_NAMES = {
    "turn": r"turn|ply|round|(?:turn|move)?(?:n|no|nr|number|#)",
    "side": r"side|player",
    "X": r"x|black",
    "O": r"o|white",
    "board": r"board",
    "cell": r"cell|square",
    "move": r"move",
    "note": r"(?:comment|note|remark|time|second|eval|score)s?",
}
_LONGEST = 2000  # characters of a line


class Columns(NamedTuple):
    delimiter: str
    roles: list[str]  # a key of _NAMES for each column, or "note"

    @classmethod
    def named_by(cls, header: str) -> "Columns | None":
        """None, unless `header` says which columns hold the moves."""
        delimiter = next((each for each in "\t|;," if each in header), None)
        if not delimiter or len(header) > _LONGEST:
            return None
        names = [re.sub(r"[^\w#]", "", name.lower()) for name in _cells(header, delimiter)]
        while names and not names[-1]:
            names.pop()
        roles = [next((r for r in _NAMES if re.fullmatch(_NAMES[r], name)), "") for name in names]
        by_side = "X" in roles and "O" in roles
        if "move" in roles and "turn" not in roles and (by_side or "cell" in roles):
            roles[roles.index("move")] = "turn"
        known = [role for role in roles if role not in ("", "note")]
        if "" in names[1:] or len(set(known)) < len(known):
            return None
        has_moves = by_side or "cell" in roles or ("turn" in roles and {"move", "X"} & {*roles})
        # A column that is unknown may be part of a move, unless each turn is whole without it.
        unknown = any(name and not role for name, role in zip(names, roles, strict=True))
        if has_moves and (not unknown or (by_side and "turn" in roles)):
            return cls(delimiter, [role or "note" for role in roles])
        return None

    def turn(self, row: str) -> str | None:
        """Such as "2. X 3 O 7", or None for a line that is no row."""
        if self.delimiter not in row or len(row) > _LONGEST:
            return None
        cells = _cells(row, self.delimiter)
        filled = {r: c for r, c in zip(self.roles, cells, strict=False) if re.search(r"\w", c)}
        forms = {"turn": "{}. ", "X": "X {} ", "O": "O {} ", "note": ""}
        words = (
            forms.get(role, "{} ").format(filled[role].strip(" ."))
            for role in _NAMES
            if role in filled
        )
        return "".join(words) + " ".join(cells[len(self.roles) :])


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
