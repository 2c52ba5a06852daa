"""How sums and products are brought back within bounds, and when."""
