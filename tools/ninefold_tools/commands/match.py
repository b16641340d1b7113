"""`ninefold match`: measures strength by paired games."""

import argparse
import functools

from tqdm import tqdm

from ninefold.engine.search import LEVELS
from ninefold.games import Gomoku, Ultimate

from .. import options
from ..contest import players
from ..contest.match import Entrant, Rules, Unaware, play_match
from ..contest.tally import Tally
from ..errors import UserError
from ..workers import Workers

PLOT_FORMATS = (".png", ".svg", ".pdf")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "players",
        nargs="*",
        metavar="PLAYER",
        help="two of: a level from 1 to 8, LEVEL@FOLDER for that level in another checkout, "
        "random, mcts:SIMULATIONS for OpenSpiel's MCTS-Solver, or gomocup:PROGRAM for a Gomoku "
        "engine, with any INFO settings after it, as in gomocup:./pbrain-rapfi,max_node=200000. "
        "With none, each level plays the one below",
    )
    parser.add_argument(
        "--game", type=options.game_name, choices=options.GAMES_BY_NAME, default="ultimate"
    )
    parser.add_argument(
        "--most-boards",
        action="store_true",
        help="in Ultimate, more boards win a game with no line. unaware:PLAYER is not told so",
    )
    parser.add_argument(
        "--sharp-openings",
        action="store_true",
        help="in Gomoku, start from the board's sharp openings and not from two random moves",
    )
    parser.add_argument(
        "--games",
        type=options.whole_number(2, 1_000_000),
        default=100,
        help="games in a match, an even number (default: 100)",
    )
    parser.add_argument(
        "--plot",
        type=options.output_file,
        metavar="FILE",
        help="with no players: draw strength by level",
    )
    options.add_seed_and_jobs(parser)


def run(args: argparse.Namespace) -> None:
    if args.games % 2:
        raise UserError(f"--games {args.games} is odd, and each opening is played from both sides")
    if len(args.players) not in (0, 2):
        raise UserError("name two players, as in: ninefold match 8 mcts:10000")
    if args.most_boards and args.game != Ultimate.name:
        raise UserError("--most-boards is a rule of Ultimate alone")
    if args.sharp_openings and args.game != Gomoku.name:
        raise UserError("--sharp-openings is a setting of Gomoku alone. Add: --game gomoku")
    if args.plot:
        if args.players:
            raise UserError("--plot draws all levels, so leave out the players")
        if args.plot.suffix.lower() not in PLOT_FORMATS:
            raise UserError(f"--plot takes a file that ends in {', '.join(PLOT_FORMATS)}")
        from ..contest.plot import draw_ladder

    names = [args.players] if args.players else [(str(n), str(n - 1)) for n in LEVELS[1:]]
    matches = [(_entrant(first), _entrant(second)) for first, second in names]
    tallies = [_play(first, second, args) for first, second in matches]
    if args.plot:
        draw_ladder(args.game, tallies, args.plot)


def _entrant(text: str) -> Entrant:
    prefix, _, rest = text.partition(":")
    return Unaware(players.parse(rest)) if prefix.lower() == "unaware" else players.parse(text)


def _play(first: Entrant, second: Entrant, args: argparse.Namespace) -> Tally:
    rules: Rules = options.GAMES_BY_NAME[args.game]
    title = args.game.title()
    if args.most_boards:
        rules, title = functools.partial(Ultimate, most_boards=True), f"{title} by most boards"
    if args.sharp_openings:
        rules, title = (
            functools.partial(Gomoku, sharp_openings=True),
            f"{title} from sharp openings",
        )
    pairs = []
    try:
        with Workers(args.jobs) as workers, tqdm(total=args.games, unit="game", leave=False) as bar:
            for pair in play_match(rules, first, second, args.games // 2, args.seed, workers):
                pairs.append(pair)
                bar.set_postfix_str(f"{Tally(pairs).score:.0%}", refresh=False)
                bar.update(2)
    finally:
        if pairs:  # after Ctrl-C or SIGTERM too, since a match can take hours
            print(f"{title}, {first} against {second}: {Tally(pairs)}", flush=True)
    return Tally(pairs)
