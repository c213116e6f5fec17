"""Before and after a fight: chance meetings, the aftermath, rest and recaps."""
