from ninefold.bots import best_move
from ninefold.games import Ultimate


def wins_of_a_child(level, games):
    """Level 1 stands for a child who knows tic-tac-toe and has yet to notice the sending rule."""
    wins = 0
    for seed in range(games):
        game = Ultimate()
        while not game.result:
            game.play(best_move(game, 1 if game.turn == "X" else level, seed))
        wins += game.result == "X"
    return wins


def test_a_child_can_beat_level_2_but_not_level_4():
    assert 12 <= wins_of_a_child(2, games=80) <= 36
    assert wins_of_a_child(4, games=4) == 0
