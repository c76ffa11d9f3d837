"""Damage, heat and falls."""
