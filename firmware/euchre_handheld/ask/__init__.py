"""Ask Expert: the player enters a hand and a seat, and gets each call's odds."""
