"""Inversion by divsteps. docs/inversion.md gives the argument that joins these layers.

`words` proves one packed divstep, `lemmas` the facts about divsteps that no code enters, `batch` the update of the
long numbers, and `termination` how many divsteps suffice. `inversion` follows a function from start to end.
"""
