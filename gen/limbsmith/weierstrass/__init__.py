"""Short Weierstrass curves with a = -3 and a prime number of points."""
