"""Each module states the claims of one paper or chapter. `claims()` at its end is its table of contents."""
