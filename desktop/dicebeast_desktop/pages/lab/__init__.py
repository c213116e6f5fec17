"""Odds on the buttons, the quick estimate and the Lab page."""
