"""The kinds of screen that the others are made from."""
