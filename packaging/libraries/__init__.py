"""Derives the records of the video games' libraries, and gives them their rules. `make_libraries.py` writes them."""
