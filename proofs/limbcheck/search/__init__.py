"""Untrusted. It spells out hints, guesses values and looks for failing inputs.

The rest of the checker proves whatever it takes from here, so a fault here can only cause a refusal.
"""
