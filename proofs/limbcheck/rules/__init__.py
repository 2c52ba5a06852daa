"""What is particular to each group and each method."""
