"""The main menu, the menus that lead to the other features, and Help."""
