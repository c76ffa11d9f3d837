"""Gymnasium, PettingZoo and Stable-Baselines3 adapters, for any game."""
