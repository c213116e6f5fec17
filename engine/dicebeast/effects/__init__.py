"""Lasting effects: abilities, held items, conditions, house rules and a move's own rules. See docs/effects.md."""
