"""A game between two handhelds on a cable. docs/link.md has the protocol."""
