"""Where the limbs of an element lie, in values and in memory, and how they are added and moved."""
