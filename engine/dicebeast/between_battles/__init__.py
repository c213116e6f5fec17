"""What happens around a fight: line-ups, random foes, the aftermath, rematches, rest and recaps."""
