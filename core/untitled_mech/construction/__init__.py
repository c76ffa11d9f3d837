"""Building a mech from a design: plain Python, which leaves a `Sheet` for the rules."""
