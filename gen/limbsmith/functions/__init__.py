"""Whole exported functions, from their arguments to their results."""
