"""One scalar multiplication in each lane (Cheng et al.), with one inversion for all lanes."""
