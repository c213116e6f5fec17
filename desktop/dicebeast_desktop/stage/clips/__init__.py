"""Saves a stretch of a battle as an animated picture, as the audience saw it."""
