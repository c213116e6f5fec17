"""The dialogs that follow a battle: what carries over into the campaign, and the rematch."""
