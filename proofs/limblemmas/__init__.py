"""The papers' claims, stated over the chains that limbsmith compiles and decided by Z3 and SymPy."""
