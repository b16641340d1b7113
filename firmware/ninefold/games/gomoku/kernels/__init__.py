"""Gomoku's kernels, their compiled files and their trained tables."""
