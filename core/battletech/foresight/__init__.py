"""What a player would work out before choosing, for previews and for bots."""
