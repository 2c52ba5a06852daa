"""Mutates generated functions, and runs every mutant that the checker accepts against an independent oracle."""
