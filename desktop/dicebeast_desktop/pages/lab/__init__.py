"""The Lab page: simulations of a fight, with their reports and charts."""
