"""What the console asks before a game: which game, which opponent, and who opens."""

from collections.abc import Mapping

from ninefold.engine.search import LEVELS
from ninefold.session.session import Session
from ninefold.session.table import AUTO, BEHIND, COMPUTER, PERSON, TWO_PLAYERS

from ..text import phrases
from ..text.games import game_called, profile_of
from .terminal import Terminal

OPENERS = {"you": PERSON, "computer": COMPUTER, "behind": BEHIND}
_OPPONENTS = {str(n): n for n in (TWO_PLAYERS, *LEVELS)} | {"auto": AUTO, "a": AUTO}
_OPPONENTS |= {f"level{n}": n for n in LEVELS} | {"two": TWO_PLAYERS, "twoplayers": TWO_PLAYERS}


def set_up(
    session: Session,
    terminal: Terminal,
    game: int | None = None,
    opponent: int | None = None,
    opener: int | None = None,
) -> None:
    """Make these choices, and ask for those that are None."""
    if game is None:
        games = [table.game for table in session.tables]
        terminal.show(*(f"  {n}  {profile_of(each).title}" for n, each in enumerate(games, 1)))
        numbers = {str(index + 1): index for index in range(len(games))}
        names = {each.name: index for index, each in enumerate(games)}
        question = f"Which game, 1 to {len(games)}?"
        game = _choose(terminal, question, numbers | names, session.current)
    session.current = game
    table = session.table
    if opponent is None:
        question = "Which level: auto, 1 (easy) to 8 (hard), or 0 for two players?"
        opponent = _choose(terminal, question, _OPPONENTS, table.opponent)
        if opener is None and opponent != TWO_PLAYERS:
            terminal.show(*(f"  {n}  {who}" for n, who in enumerate(phrases.OPENERS.values(), 1)))
            numbers = {str(n): who for n, who in enumerate(phrases.OPENERS, 1)}
            answers = numbers | OPENERS | {"me": PERSON}
            opener = _choose(terminal, "Who opens, 1 to 3?", answers, table.opener)
    if table.result and opponent != table.opponent:
        table.new_game()
    table.set_opponent(opponent)
    if opener is not None:
        table.set_opener(opener)


def _choose(terminal: Terminal, question: str, answers: Mapping[str, int], default: int) -> int:
    shown = next(answer for answer, value in answers.items() if value == default)
    while answer := terminal.ask(f"{question} [{shown}]"):
        rules = game_called(answer)
        if (name := rules.name if rules else answer) in answers:
            return answers[name]
        why = "out of range" if answer.lstrip("-").isdigit() else "not one of the choices"
        terminal.say(f"That is {why}.")
    return default
