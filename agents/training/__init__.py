"""Training a policy with MaskablePPO. Nothing here knows which game is being played."""
