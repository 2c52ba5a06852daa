"""Proves scalar multiplications on y^2 = x^3 - 3 x + b, where the points form a group of prime order."""
