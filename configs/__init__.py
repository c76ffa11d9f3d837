"""Scenarios, units, bot weights and training recipes, as data."""
