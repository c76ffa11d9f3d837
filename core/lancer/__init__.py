"""Lancer's mech combat."""
