"""The table where a hand is played, with its pause menu and its results."""
