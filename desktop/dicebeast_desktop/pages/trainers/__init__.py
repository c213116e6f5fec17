"""The Trainers page: teams, the team builder, bags and printed sheets."""
