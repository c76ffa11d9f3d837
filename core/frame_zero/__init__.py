"""Mobile Frame Zero: Rapid Attack, on hexes of one ruler unit."""
