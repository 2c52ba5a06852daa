"""Scalar multiplication on a x^2 + y^2 = 1 + d x^2 y^2, where the law is complete."""
