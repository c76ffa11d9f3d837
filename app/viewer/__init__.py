"""Replays, and games against an agent, in a browser."""
