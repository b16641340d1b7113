"""A game whose moves are columns."""
