"""What a spec is written in. Everything here checks its arguments at once, so an error has the spec's line."""
