"""Getting the game onto a board, and its saves off it."""
