"""The server for the overlay. Nothing here imports Qt."""
