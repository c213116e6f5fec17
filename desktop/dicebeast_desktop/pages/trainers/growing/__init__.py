"""Rewarding the party, and the choices that follow."""
