"""From a formula to IR, in any of four ways: inline, by calls, one element in each lane, or packed into rounds."""
