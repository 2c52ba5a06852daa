"""Swaps generated code into real libraries, and runs their own tests and benchmarks: `make integration`."""
