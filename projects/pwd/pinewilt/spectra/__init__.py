"""Corrections and band screening."""
