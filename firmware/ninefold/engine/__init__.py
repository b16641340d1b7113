"""Searching a position, and what is made of the answers: the coach and the review."""
