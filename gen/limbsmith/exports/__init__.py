"""Functions under the symbols, layouts and bounds that somebody else has fixed."""
