"""Mines the puzzles and proves their answers, with no help from the bots. See docs/puzzles.md."""
