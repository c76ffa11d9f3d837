"""What design quirks do in a battle, where that is more than a modifier in another rule (pp. 82-89)."""
