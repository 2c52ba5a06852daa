"""The benchmark against other libraries. Run `python -m tools.bench --help`."""
