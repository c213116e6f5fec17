"""Plays the same battles in Dicebeast and in Pokémon Showdown's simulator. `compare.py` runs it."""
