"""The words that the window and the console have in common."""

from ninefold.session.table import AUTO, BEHIND, COMPUTER, PERSON, TWO_PLAYERS, Table

OPENERS = {PERSON: "you", COMPUTER: "the computer", BEHIND: "whoever is behind"}


def opponent(number: int) -> str:
    return {TWO_PLAYERS: "two players", AUTO: "Auto"}.get(number, f"level {number}")


def move_number(ply: int) -> int:
    """As in a game's text and in the list of moves, X's move and O's answer share a number."""
    return ply // 2 + 1


def move_name(ply: int) -> str:
    return f"{'XO'[ply % 2]}'s move {move_number(ply)}"


def player(table: Table, side: str) -> str:
    """Who plays `side`, "X" or "O", as the subject of a sentence."""
    if table.rival == TWO_PLAYERS:
        return side
    return "You" if side == table.person else "The computer"


def result(table: Table) -> str:
    if table.result in (None, "draw"):
        return "It's a draw"
    winner = player(table, str(table.result))
    return "You win!" if winner == "You" else f"{winner} wins"


def score(table: Table, colours: tuple[str, str] | None = None) -> str:
    """Two players go by their `colours`, or else by the sides that they have in this game."""
    sides = colours or (("X", "O") if table.person == "X" else ("O", "X"))
    first, second = sides if table.opponent == TWO_PLAYERS else ("you", "computer")
    wins, losses, draws = table.score
    return f"Score: {first} {wins}, {second} {losses}, drawn {draws}"
