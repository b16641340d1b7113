"""The books of puzzles, and the exact judge of a move in one. docs/puzzles.md describes both."""
