"""Scalar multiplication on y^2 = x^3 + a x + b, where the points form a group of prime order."""
