"""Ways to multiply a point by a scalar, and to invert. Each is written once, for any curve and any lowering."""
