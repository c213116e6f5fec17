"""Imports a fan game from the PBS text files of Pokémon Essentials."""
