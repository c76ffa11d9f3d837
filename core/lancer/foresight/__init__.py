"""What a player would work out before choosing. Nothing here rolls, or changes a battle."""
