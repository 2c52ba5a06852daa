"""Reads a contract, and fixes what each operation in it must do."""
