"""The formulas of each model of curve, in plain arithmetic.

In words, operations run in the order written, so independent products stand side by side for the CPU to overlap.
"""
