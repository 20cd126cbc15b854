"""Builds the firmware's fonts and card art: `make art`. Needs the `dev` extra."""
