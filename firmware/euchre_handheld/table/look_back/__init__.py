"""Pages about the game so far."""
