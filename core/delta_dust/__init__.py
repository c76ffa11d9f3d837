"""Delta Dust: units declare from the worst positioning to the best, and act in reverse. A hex is a range bracket."""
