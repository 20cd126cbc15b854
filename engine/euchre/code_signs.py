"""Writes a game code. It is apart from gamecode.py so that a handheld can keep this much, and free the rest."""

from .rules import Rules

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
LENGTH, LONG_LENGTH = 9, 12
LONG = 16  # added to the game type's digit if three more digits of house rules follow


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
    digits = [seed >> shift & 31 for shift in range(25, -1, -5)]
    digits += (game, house_rules & 31)
    if house_rules >> 5:
        digits[6] += LONG
        digits += [house_rules >> 15, house_rules >> 10 & 31, house_rules >> 5 & 31]
    digits.append(check_of(digits))
    signs = ALPHABET.encode()  # MicroPython is slow to take a character from a string
    text = bytearray(b"-" * (len(digits) * 4 // 3 - 1))
    for at, digit in enumerate(digits):
        text[at * 4 // 3] = signs[digit]
    return text.decode()
