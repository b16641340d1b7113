"""Asks before doing what the user might regret."""

from .errors import UserError


def agrees(question: str) -> bool:
    """Only a yes is a yes. With nobody there to answer, it is a no."""
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        print()
        return False


def confirm(question: str) -> None:
    """For a command that has --yes."""
    if not agrees(question):
        raise UserError("nothing was changed. To go on, answer y, or add --yes.")
