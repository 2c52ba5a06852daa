"""Proves a fixed-base scalar multiplication that adds up points from a table, on the curve's Edwards form."""
