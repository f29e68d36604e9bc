"""Crowns from pixels."""
