"""Proves assembled x86-64 field arithmetic against a contract. Imports nothing from the generator.

Reading order: operations, ladder (what is claimed); proving, function, steps, cuts (how a proof is put together);
objects, x86, machine, graph (what the bytes mean); algebra, congruence, solver (the arithmetic).
"""
