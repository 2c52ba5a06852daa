"""Elements that carry their bounds. A prime field is a packing, a multiplier and a reduction, which code.py picks."""
