"""Fixed-base scalar multiplication by signed windows over a table of Edwards points."""
