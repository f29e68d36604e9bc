"""Trees and their totals, and their files."""
