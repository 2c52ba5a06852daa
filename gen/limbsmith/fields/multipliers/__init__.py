"""How the limbs of two elements are multiplied."""
