"""What the miners of both games share: turning a solver's verdicts into a question's lines."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from ninefold.games.game import Game
from ninefold.games.question import ANY, RIGHT, SLOWER, WRONG, Question, Theme
from ninefold.random_numbers import Dice

Position = TypeVar("Position")
Line = tuple[int, ...]
Answers = dict[int, tuple[str, Line]]  # for each legal move: its verdict, and what follows it

NEVER = 99  # as a number of moves in which to win
MOST_LETTERS = 900  # for the lines of one puzzle, which the Pico reads in one piece


class Unfit(Exception):
    """The position makes no puzzle, or would take too long to prove."""


class Course(NamedTuple):
    """Some rungs of a ladder, with one kind of puzzle."""

    find: Callable[[Dice], Question]  # makes one try, and raises Unfit if that fails
    rungs: int = 1


class Solver(Generic[Position]):
    """Finds how soon one side, the attacker, can win. It remembers, so one serves a whole game."""

    patience = 0  # the positions that it may yet search

    def spend(self) -> None:
        self.patience -= 1
        if self.patience < 0:
            raise Unfit

    def position(self, game: Game) -> Position:
        """With the player to move as the attacker."""
        raise NotImplementedError

    def attacks(self, position: Position) -> Iterable[tuple[int, Position]]:
        """Each legal move, and the position after it."""
        raise NotImplementedError

    def wins_in(self, position: Position, moves: int) -> bool:
        """Whether the attacker, who is to move, wins within so many."""
        raise NotImplementedError

    def defence(self, position: Position) -> tuple[int, Line, Position]:
        """The moves that the attacker needs after the best reply, that reply, and the position.

        A game that is over has no reply.
        """
        raise NotImplementedError

    def quickest(self, position: Position, needed: int) -> tuple[int, Position]:
        """A move that wins in `needed`, and the position after it."""
        raise NotImplementedError

    def play_out(self, position: Position) -> Line:
        """Best play to the end of a game that the attacker has just moved in, and wins."""
        needed, reply, position = self.defence(position)
        if not needed:
            return ()
        move, position = self.quickest(position, needed)
        return (*reply, move, *self.play_out(position))


class Lines:
    """Collects those of one question."""

    def __init__(self) -> None:
        self._lines: dict[str, list[Line]] = {RIGHT: [], SLOWER: [], WRONG: []}

    def add(self, played: Line, answers: Answers) -> None:
        """The commonest way to go wrong is written once, for ANY move."""
        others = Counter(answer for answer in answers.values() if answer[0] != RIGHT)
        usual = others.most_common(1)[0][0] if others else None
        for move, (verdict, rest) in answers.items():
            if (verdict, rest) != usual:
                self._lines[verdict].append((*played, move, *rest))
        if usual and usual != (WRONG, ()):
            self._lines[usual[0]].append((*played, ANY, *usual[1]))
        require(sum(2 + len(it) for lines in self._lines.values() for it in lines) <= MOST_LETTERS)

    def _longest(self, verdict: str) -> list[Line]:
        """Without those that only begin another."""
        lines = self._lines[verdict]
        return [a for a in lines if not any(a != b and b[: len(a)] == a for b in lines)]

    def question(self, theme: Theme, game: Game, cue: Iterable[int], turns: int = 1) -> Question:
        right, wrong, slower = map(self._longest, (RIGHT, WRONG, SLOWER))
        return Question(theme, game.moves[:], sorted(set(cue)), right, wrong, slower, turns)


def require(condition: object) -> None:
    if not condition:
        raise Unfit


def one_move(theme: Theme, game: Game, cue: Iterable[int], answers: Answers) -> Question:
    lines = Lines()
    lines.add((), answers)
    return lines.question(theme, game, cue)


def win(
    theme: Theme,
    game: Game,
    solver: Solver[Position],
    length: int,
    most_right: int = 1,
    most_slower: int = 0,
    cue: Sequence[int] = (),
) -> Question:
    """A win in `length` and no sooner. The limits are on its first moves."""
    root, lines = solver.position(game), Lines()
    require(not solver.wins_in(root, length - 1) and solver.wins_in(root, length))

    def explore(position: Position, played: Line, left: int) -> None:
        answers: Answers = {}
        onward, slower = [], 0
        for move, after in solver.attacks(position):
            needed, reply, answered = solver.defence(after)
            require(needed >= left - 1)
            if needed < left:
                answers[move] = RIGHT, reply
                onward.append((answered, (*played, move, *reply)))
                require(played or len(onward) <= most_right)
            elif needed < NEVER:
                slower += 1
                require(played or slower <= most_slower)
                answers[move] = SLOWER, solver.play_out(after)
            else:
                answers[move] = WRONG, reply
        lines.add(played, answers)
        for answered, line in onward if left > 1 else ():
            explore(answered, line, left - 1)

    explore(root, (), length)
    return lines.question(theme, game, cue, length)
