"""Measure agents and forces against each other."""
