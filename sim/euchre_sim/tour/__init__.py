"""Reaches every screen by its keys, for the recorded screens and the manual's pictures. A file is a leg of it."""
