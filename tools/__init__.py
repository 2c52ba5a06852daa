"""Programs for the project's own use, which are neither installed nor tests. Each has a make target."""
