"""The papers' tables: what they hold, the result of each row, and their files. None of this needs torch."""
