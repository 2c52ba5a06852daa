"""Finite fields, and the polynomials over them by which the checker says what an element means."""
