"""Scripted bots, trained policies, the trainer and the arena."""
