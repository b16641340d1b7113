"""Classic tic-tac-toe."""
