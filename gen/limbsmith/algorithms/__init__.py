"""Whole exported functions, written over abstract field elements."""
