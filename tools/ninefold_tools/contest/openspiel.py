"""Our games as OpenSpiel plays them: a referee for the rules, and an opponent for the engine."""

from typing import Any

import pyspiel

from ninefold.games import Ultimate
from ninefold.games.game import Game
from ninefold.games.ultimate.rules import BOARD_OF, CELLS_OF, SQUARE_OF
from ninefold_sim.text.games import profile_of

from ..errors import UserError

UCT_CONSTANT = 1.0
MEMORY_MB = 2000  # more than 100,000 simulations need, so that the tree is never pruned


def state_of(game: Game) -> Any:
    """OpenSpiel's state after the same moves. There, a free move is two actions: board, square."""
    profile = profile_of(game)
    if profile.openspiel is None:
        raise UserError(f"OpenSpiel does not play {profile.title}. Choose a level, or random.")
    state = pyspiel.load_game(profile.openspiel).new_initial_state()
    replay = type(game)()
    for move in game.moves:
        if isinstance(replay, Ultimate):
            if replay.forced_board is None:
                state.apply_action(BOARD_OF[move])
            state.apply_action(SQUARE_OF[move])
        else:
            state.apply_action(move)
        replay.play(move)
    return state


def mcts_move(game: Game, simulations: int, seed: int) -> int:
    """The move of MCTS-Solver with one random rollout a leaf. A free move gets two searches."""
    state = state_of(game)
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(
        state.get_game(), rollouts, UCT_CONSTANT, simulations, MEMORY_MB, True, seed, False
    )
    if not isinstance(game, Ultimate):
        return int(bot.step(state))
    board = game.forced_board
    if board is None:
        board = int(bot.step(state))
        state.apply_action(board)
    return CELLS_OF[board][int(bot.step(state))]
