"""Physical attacks, and the displacement that follows them."""
