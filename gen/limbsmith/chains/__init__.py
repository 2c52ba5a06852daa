"""Reduction chains as data. This package knows nothing of the IR, so the lemmas can read the same chains."""
