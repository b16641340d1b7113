"""The books of puzzles, and the exact solver of a move in one. docs/puzzles.md describes both."""
