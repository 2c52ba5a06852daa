"""Runs a function step by step, and follows what each element and each point is."""
