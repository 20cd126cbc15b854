"""Trains Expert. Needs the `train` extra; docs/expert.md explains the method."""
