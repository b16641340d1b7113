"""Makes the bots' tables from self-play.

Self-play is integer arithmetic, and the fitting keeps to operations that IEEE 754 rounds exactly
(no exp, no BLAS), so that a seed gives the same files on any machine.
"""
