"""The text of every file in an output folder, and the writing of that folder."""
