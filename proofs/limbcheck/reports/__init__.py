"""Verdicts, in words and as JSON."""
