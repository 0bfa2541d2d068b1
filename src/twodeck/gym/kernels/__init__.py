"""Compiled code that deals, plays and shows many games at once."""
