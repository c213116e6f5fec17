"""What is painted: the battle board, the dice and the portraits."""
