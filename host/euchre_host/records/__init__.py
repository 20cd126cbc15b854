"""Games in Euchre Game Notation (EGN): writing them, reading them, and going over them."""
