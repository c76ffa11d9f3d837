"""Measurements and soaks. Run each from the root of the repository."""
