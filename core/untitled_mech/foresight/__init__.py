"""What a player would work out before choosing, for previews and bots alike. Nothing here rolls a die."""
