"""Learn to Play: pictures, and then fixed deals at the real table, with notes."""
