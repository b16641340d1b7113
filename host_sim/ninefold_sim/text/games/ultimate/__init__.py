"""Ultimate Tic-Tac-Toe on the host."""

from collections.abc import Sequence

from ninefold.games import Ultimate
from ninefold.games.classic.rules import LINES, three_in_a_row
from ninefold.games.game import DRAWN, RESULTS, O, X
from ninefold.games.ultimate.rules import BOARD_OF, CELLS_OF, SQUARE_OF

from ... import drawing
from ...profile import DIGITS, PLACES, NameOf, Profile
from .notation import BoardsAndCells, Compass, SquarePairs

_SELF_PLAY = (
    40, 32, 8, 7, 4, 22, 68, 52, 66, 36, 27, 11, 44, 34, 3, 19,
    67, 30, 2, 17, 35, 15, 29, 6, 0, 1, 5, 24, 63, 38, 53, 69,
)  # fmt: skip
_CLOSED_BOARDS = {X: "X X X X X", O: "OOOO OOOO", DRAWN: "========="}
_MOST_LISTED = 7  # moves, in a sentence
_LINE_NAMES = (
    "top row", "middle row", "bottom row", "left column", "middle column", "right column",
    "diagonal from the top left", "diagonal from the top right",
)  # fmt: skip


class UltimateProfile(Profile):
    title = "Ultimate Tic-Tac-Toe"
    aliases = ("uttt", "super tic-tac-toe")
    openspiel = "ultimate_tic_tac_toe"
    lines = (3, 3)
    spellings = (BoardsAndCells, Compass, SquarePairs)
    game: Ultimate

    @property
    def rules(self) -> str:
        return (
            "Three in a row wins a small board, and three boards in a row win the game. "
            "The cell that you play sends your opponent to the board in the same place."
        ) + (" With no line, the most boards win." if self.game.option_on else "")

    def draw(self, paint: drawing.Paint, hint: int | None = None) -> list[str]:
        """Where the player may move, the empty cells show their numbers."""
        game = self.game
        legal, cell = game.legal_moves(), drawing.cell_writer(game, paint, hint)

        def show(index: int) -> str:
            if owner := game.boards[BOARD_OF[index]]:
                mark = _CLOSED_BOARDS[owner][SQUARE_OF[index]]
                return "   " if mark == " " and index not in game.moves[-1:] else cell(index, mark)
            free = str(SQUARE_OF[index] + 1) if index in legal else "·"
            return cell(index, RESULTS[game.cells[index]] or free)

        def label(board: int) -> str:
            if any(index in legal for index in CELLS_OF[board]):
                return paint(f" board {board + 1} ", game.turn)
            return paint(f"─── {board + 1} ───", "faint")

        blocks = [
            ["".join(map(show, cells[at : at + 3])) for at in (0, 3, 6)] for cells in CELLS_OF
        ]
        return drawing.nine_blocks(blocks, 9, label, paint)

    def claimed(self) -> dict[int, int]:
        return {cell: owner for cell in range(81) if (owner := self.game.boards[BOARD_OF[cell]])}

    def bench_positions(self) -> list[list[int]]:
        return [list(_SELF_PLAY[:plies]) for plies in (2, 16, 32)]

    @property
    def forced_square(self) -> int | None:
        return self.game.forced_board

    def owners(self) -> tuple[str, ...]:
        return tuple({X: "X", O: "O"}.get(owner, "") for owner in self.game.boards)

    def coordinates(self) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
        return DIGITS, (), ()

    def sends_to(self, move: int) -> tuple[int, ...]:
        trial = self.game.copy()
        trial.play(move)
        return tuple(sorted({BOARD_OF[reply] for reply in trial.legal_moves()}))

    def place(self, move: int) -> str:
        return f"the {PLACES[SQUARE_OF[move]]} cell of the {PLACES[BOARD_OF[move]]} board"

    def advice(self) -> str:
        if self.game.forced_board is not None:
            return f"Play in the {PLACES[self.game.forced_board]} board."
        if self.game.moves:
            return "A free move: play in any open board."
        return "Press any key to make the first move."

    def last_move(self, name_of: NameOf) -> str:
        if not self.gain():
            return super().last_move(name_of)
        move = self.game.moves[-1]
        who, board = name_of(str(RESULTS[self.game.cells[move]])), BOARD_OF[move]
        if self.game.boards[board] == DRAWN:
            return f"{who} filled the {PLACES[board]} board: it is drawn."
        return f"{who} won the {PLACES[board]} board."

    def gain(self) -> str:
        game = self.game
        if not game.moves or not (owner := game.boards[BOARD_OF[game.moves[-1]]]):
            return ""
        return ", and that board is drawn" if owner == DRAWN else ", and won that board"

    def ending(self) -> str:
        boards = self.game.boards
        if three_in_a_row(boards):
            return "Three boards in a row."
        if not self.game.option_on:
            return "No line, and nowhere left to play."
        fewer, more = sorted((boards.count(X), boards.count(O)))
        return f"No line, so the boards count: {more} to {fewer}."

    def punishment(self, line: Sequence[int]) -> str:
        if not line:
            return super().punishment(line)
        foe, sent, token = self.game.turn, self.game.forced_board, self.notation.token
        start = f"This sends {foe} to board {sent + 1}" if sent is not None else ""
        start = start or f"This gives {foe} a free move"
        end, board = self._after(line), BOARD_OF[line[-1]]
        first = f"after {' '.join(map(token, line[:-1]))}, " if len(line) > 1 else ""
        if end.result == foe and len(line) > _MOST_LISTED:
            return f"{start}, and {foe} forces a win that begins with {token(line[0])}."
        if end.result == foe:
            return f"{start}, and {first}{foe} wins the game with {token(line[-1])}."
        if end.result == "draw":
            return f"{start}, and {foe} holds the draw with {token(line[0])}."
        if RESULTS[end.boards[board]] != foe:
            return f"{start}, where {foe} can play {token(line[0])}{self._sequel(line)}."
        taken = f"and {first}{foe} takes board {board + 1}"
        if len(line) == 1 and sent is not None:
            taken = f"which {foe} takes"
        threats = " and the ".join(_threats(end.boards, board))
        return f"{start}, {taken}{threats and ', and then threatens the '}{threats}."

    def explain(self, move: int | None, name_of: NameOf, may_play: bool = True) -> str:
        game = self.game
        if move is None:
            return ""
        if (owner := game.boards[BOARD_OF[move]]) == DRAWN:
            return "This board is drawn. It counts for nobody."
        if owner:
            return f"{name_of(str(RESULTS[owner]))} won this board."
        if may_play and not game.cells[move] and move not in game.legal_moves():
            return "You cannot play in this board now."
        return super().explain(move, name_of, may_play)

    def _consequence(self, move: int) -> str:
        trial = self.game.copy()
        trial.play(move)
        if trial.result:
            return "This key ends the game."
        if trial.forced_board is None:
            return "This key gives your opponent a free move."
        return f"This key sends your opponent to the {PLACES[trial.forced_board]} board."


def _threats(boards: Sequence[int], taken: int) -> list[str]:
    """The big lines through a board in which its owner lacks only one that is open."""
    wanted = [0, boards[taken], boards[taken]]
    return [
        name
        for name, line in zip(_LINE_NAMES, LINES, strict=True)
        if taken in line and sorted(boards[board] for board in line) == wanted
    ]
