"""Challenge: eight fixed deals, scored against what Expert makes of the same cards."""
