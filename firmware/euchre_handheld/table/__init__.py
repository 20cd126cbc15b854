"""The screen where the game is played."""
