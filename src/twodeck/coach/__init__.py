"""Hints, which see only what the player has seen: their plans and their reasons."""
