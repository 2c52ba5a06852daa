"""The benchmark against other libraries. Run `python -m tests.bench --help`."""
