"""From IR to assembly text for any processor: schedule, allocate, and lay out each function."""
