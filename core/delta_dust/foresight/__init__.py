"""What a player would work out before choosing, for previews and bots alike. Every foe comes through `known`."""
