"""The sections of a BattleTech scenario."""
