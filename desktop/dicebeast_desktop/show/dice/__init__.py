"""Dice that tumble, land on the engine's result, and say what came of it."""
