"""Writes a game code. It is apart from gamecode.py so that a handheld can keep this much, and free the rest."""

from .rules import Rules

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
LENGTH = 9


def check_of(digits: list[int]) -> int:
    """Horner's rule in GF(32): catches any one wrong character and any swap of neighbours."""
    check = 1
    for digit in digits:
        check = (check ^ digit) << 1
        if check & 32:
            check ^= 0b100101
    return check


def encode(rules: Rules, seed: int) -> str:
    game, house_rules = rules.numbers()
    if house_rules >= len(ALPHABET):
        raise ValueError("a game code has no room for these house rules")
    digits = [seed >> shift & 31 for shift in range(25, -1, -5)] + [game, house_rules]
    digits.append(check_of(digits))
    signs = ALPHABET.encode()  # MicroPython is slow to take a character from a string
    text = bytes([signs[digit] for digit in digits])
    return b"-".join((text[:3], text[3:6], text[6:])).decode()
