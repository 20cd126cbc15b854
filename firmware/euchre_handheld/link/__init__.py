"""A game between two handhelds on a cable. It draws nothing. docs/link.md has the protocol."""
