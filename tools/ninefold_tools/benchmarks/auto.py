"""Scripted players against Auto, each from a new board."""

from collections.abc import Callable

from ninefold.bots import start_search
from ninefold.bots.beginner import takes_something
from ninefold.engine.block import Block
from ninefold.games.game import Game
from ninefold.random_numbers import Dice
from ninefold.session.auto import STEPS_PER_LEVEL, Auto

Player = Callable[[Game, Dice], int]

GAMES_EACH = 30
SETTLING = 10  # games that do not count
ROW = "{:14}{:5}{:6}{:6}{:7.0f}%{:6.1f}{:4}"
BLOCK = Block()


def level(number: int, slips: int = 0) -> Player:
    """A level, which plays at random in `slips` of 100 turns."""

    def move(game: Game, dice: Dice) -> int:
        if dice.below(100) < slips:
            return dice.choice(game.legal_moves())
        return start_search(game, number, dice.below(30000), BLOCK).finish()

    return move


def beginner(wins: int, blocks: int, lit: Callable[[Game], list[int]] = Game.legal_moves) -> Player:
    """Takes `wins` of 100 wins, blocks `blocks` of 100 threats, and else plays any `lit` key."""

    def move(game: Game, dice: Dice) -> int:
        legal, other = lit(game), game.copy()
        other.moves += game.moves[-1:]  # as if the opponent were to play in the same place
        for chance, position in ((wins, game), (blocks, other)):
            if dice.below(100) < chance:
                for cell in legal:
                    if takes_something(position, cell):
                        return cell
        return dice.choice(legal)

    return move


PLAYERS = [
    ("careless", beginner(50, 20)),
    ("beginner", beginner(90, 60)),
    ("6 with slips", level(6, 15)),
] + [(f"level {number}", level(number)) for number in range(1, 8)]


def play(game: Game, player: Player, side: str, auto: Auto, dice: Dice) -> str:
    """The outcome of one game, for the scripted player."""
    seed = dice.below(30000)
    while not game.result:
        if game.turn == side:
            game.play(player(game, dice))
        else:
            game.play(start_search(game, auto.level(seed, len(game.moves)), seed, BLOCK).finish())
    return "draw" if game.result == "draw" else "win" if game.result == side else "loss"


def trial(rules: type[Game], player: Player, boards: int) -> tuple[float, ...]:
    """The columns of one row."""
    late: list[str] = []
    strength = early_wins = 0
    for seed in range(boards):
        auto, dice = Auto(), Dice(seed)
        outcomes: list[str] = []
        for number in range(GAMES_EACH):
            # As on a new board, whoever is behind opens in Gomoku, and the person elsewhere.
            second = rules.name == "gomoku" and outcomes.count("win") >= outcomes.count("loss")
            outcomes.append(play(rules(), player, "XO"[second], auto, dice))
            strength += auto.strength * (number >= SETTLING)
            auto = auto.after(outcomes[-1])
        late += outcomes[SETTLING:]
        early_wins += "win" in outcomes[:5]
    won, drawn, lost = (late.count(outcome) for outcome in ("win", "draw", "loss"))
    points = 100 * (won + drawn / 2) / len(late)
    return won, drawn, lost, points, strength / len(late) / STEPS_PER_LEVEL, early_wins


def main(rules: type[Game], boards: int) -> None:
    print(f"Games {SETTLING + 1} to {GAMES_EACH}, on each of {boards} new boards")
    print("player          won drawn  lost  points  Auto  boards with a win in the first five")
    for title, player in PLAYERS:
        print(ROW.format(title, *trial(rules, player, boards)), flush=True)
