"""Challenge: eight fixed deals, in which Expert scores the player's choices."""
