"""Bounded integers in the IR: many words long on scalar targets, and one per lane on vector targets."""
