"""The GM's side of the players' phones: `Invitation` runs their server, and the rest is its dialog."""
