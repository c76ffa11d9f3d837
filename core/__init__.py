"""The engine and the games. Nothing here knows about Gymnasium, torch or drawing."""
