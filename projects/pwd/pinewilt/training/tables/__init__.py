"""Train and test one row of the papers' tables."""
