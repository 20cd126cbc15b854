"""Counts in messages."""


def counted(number: int, noun: str) -> str:
    """For a noun that takes an s: "1 file", "2 files"."""
    return f"{number} {noun}{'s' * (number != 1)}"
