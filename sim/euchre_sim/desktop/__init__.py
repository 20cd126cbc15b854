"""The simulator's window and screenshots. CPython only."""
