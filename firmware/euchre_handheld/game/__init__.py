"""The game as the handheld keeps it: who sits where, what counts, and the computer players. No drawing."""
