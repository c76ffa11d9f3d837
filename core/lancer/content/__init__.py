"""Frames, gear and builds, as data, and the sheets that are made from them."""
