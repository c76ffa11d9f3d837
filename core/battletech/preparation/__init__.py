"""What a scenario makes ready for its battles: forces, boards and record sheets."""
