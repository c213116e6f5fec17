"""Finished battles: their aftermath, replays and recaps."""
