"""The results of a hand and of a game."""
