"""Practice: single decisions, from fresh deals or from the player's own mistakes."""
