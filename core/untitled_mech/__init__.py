"""Untitled Mech Game: mechs that are built from points, in any body plan."""
