"""From IR to x86-64 text: schedule, flags, select, allocate, and lay out each function."""
