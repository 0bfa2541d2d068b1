"""Writes the files that are made from the source. Players need none of this."""
