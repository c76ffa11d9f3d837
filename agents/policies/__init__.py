"""Trained policies: their files, and playing them in machine code. Only training needs torch."""
