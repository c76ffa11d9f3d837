"""'Mechs as they are built, and the tables of what they are built from."""
