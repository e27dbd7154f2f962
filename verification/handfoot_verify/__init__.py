"""Z3: the translator, the theorems, the checker and diff."""
