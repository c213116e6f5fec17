"""Rolls, the dice sources that rules ask for them, exact odds, and the formula language."""
