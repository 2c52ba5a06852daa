"""Runs each formula as one block of vector rounds, in which a few different elements share the lanes.

It is told only which terms share each vector, and finds the moves between lanes itself.
"""

from .storage import Packed
from .sums import LANE_SMALL

__all__ = ["LANE_SMALL", "Packed"]
