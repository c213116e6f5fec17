"""The History page: finished battles, their replays and recaps."""
