"""A game on a board of another size."""
