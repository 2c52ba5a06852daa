"""From the files that a user names to a verdict on each function."""
