"""The special case rules (pp. 75-82)."""
