"""Hints that see only what the player has seen, and the review of a game."""
