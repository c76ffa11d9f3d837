"""The battlefield: its ground, its weather, and fire (pp. 59-64)."""
