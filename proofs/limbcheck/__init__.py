"""Proves assembled field arithmetic against a contract. Imports nothing from the generator.

Each folder imports only from those before it: objects, machine, isa, fields, arithmetic, contracts, engine, rules,
search, reports, command. All but search are trusted. docs/auditing.md is a guide to them.
"""
