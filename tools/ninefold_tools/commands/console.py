"""`ninefold console`: play in the terminal."""

import argparse
import random

from ninefold.engine.search import LEVELS
from ninefold.games import Gomoku, Ultimate
from ninefold.session.session import Session
from ninefold.session.table import AUTO, TWO_PLAYERS
from ninefold_sim.console.dialogue import Dialogue
from ninefold_sim.console.questions import OPENERS
from ninefold_sim.console.terminal import Terminal

from .. import options
from ..errors import UserError

NAMES = list(options.GAMES_BY_NAME)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It asks for the game and the opponent unless they are given."
    parser.add_argument("--game", type=options.game_name, choices=NAMES)
    opponent = parser.add_mutually_exclusive_group()
    opponent.add_argument(
        "--level", type=_level, metavar="1..8|auto", help="play the computer; auto adapts to you"
    )
    opponent.add_argument("--two-players", action="store_true", help="take turns at the keyboard")
    parser.add_argument(
        "--opener",
        type=str.lower,
        choices=list(OPENERS),
        help="who opens against the computer; behind is whoever is behind in the score",
    )
    parser.add_argument(
        "--most-boards", action="store_true", help="in Ultimate with no line, the most boards win"
    )
    parser.add_argument(
        "--sharp-openings", action="store_true", help="start Gomoku from six given stones"
    )
    parser.add_argument("--seed", type=int, help="make the computer's choices repeatable")


def _level(text: str) -> int:
    if text.strip().lower() == "auto":
        return AUTO
    if not text.strip().isdecimal() or int(text) not in LEVELS:
        raise argparse.ArgumentTypeError(f"{text!r} is not auto, or a level from 1 to 8")
    return int(text)


def run(args: argparse.Namespace) -> None:
    if args.two_players and args.opener:
        raise UserError("--opener needs the computer. Two players take turns to open.")
    if args.most_boards and args.game not in (None, Ultimate.name):
        raise UserError(f"--most-boards is a rule of Ultimate, and not of {args.game}")
    if args.sharp_openings and args.game not in (None, Gomoku.name):
        raise UserError(f"--sharp-openings is a setting of Gomoku, and not of {args.game}")
    game = NAMES.index(args.game) if args.game else None
    opponent = TWO_PLAYERS if args.two_players else args.level
    play(game, opponent, OPENERS.get(args.opener), args.seed, args.most_boards, args.sharp_openings)


def play(
    game: int | None = None,
    opponent: int | None = None,
    opener: int | None = None,
    seed: int | None = None,
    most_boards: bool = False,
    sharp_openings: bool = False,
) -> None:
    dice = random.Random(seed)
    session = Session(lambda: dice.getrandbits(24))
    session.tables[NAMES.index(Ultimate.name)].set_option(most_boards)
    session.tables[NAMES.index(Gomoku.name)].set_option(sharp_openings)
    Dialogue(session, Terminal()).run(game, opponent, opener)
