"""The Battle page. `panel.py` lays it out, and `client.py` links it to the engine's `LiveBattle`."""
