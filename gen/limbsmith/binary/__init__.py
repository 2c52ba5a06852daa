"""Binary fields and GLS curves, on the carry-less multiplier. Constants are computed with the checker's arithmetic."""
