"""Scalar multiplication on a GLS curve over a binary field."""
