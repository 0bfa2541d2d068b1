"""Trains the networks. Players never need it, so it is no part of the package."""
