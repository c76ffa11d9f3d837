"""Buildings, bridges and pavement (pp. 20, 66-74)."""
