"""Proves one field operation: that some words, as the code computes them, stand for a claimed value."""
