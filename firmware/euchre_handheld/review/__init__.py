"""Looking back at play: the review of a hand, past games, skill and luck, and the statistics."""
