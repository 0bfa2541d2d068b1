"""Builds the static site. `python3 run.py site` sets up what this needs, and runs it."""
