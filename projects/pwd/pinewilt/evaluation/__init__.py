"""Matching, and every metric."""
