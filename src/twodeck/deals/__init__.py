"""Deals that are proved winnable: their levels, the catalogue and the daily deal."""
