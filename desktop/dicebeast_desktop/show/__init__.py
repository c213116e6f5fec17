"""What a battle looks like, as data and with no Qt: drawings, and the script that moves them. See docs/show.md."""
