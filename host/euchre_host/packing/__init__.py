"""Turns the source into the files that a board runs."""
