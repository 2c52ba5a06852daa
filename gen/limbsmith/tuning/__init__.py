"""Searches for settings by timing. They affect speed only: all code is proved."""
