"""Settings that were found by timing, and the files that keep them. They affect speed only: all code is proved."""
