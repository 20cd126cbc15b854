"""Learn to Play: fixed deals at the real table, with notes."""
