"""Binary fields and GLS curves, on the carry-less multiplier."""
