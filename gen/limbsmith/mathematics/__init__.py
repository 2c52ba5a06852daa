"""Number theory over Python's integers, for checking a spec and for filling tables."""
