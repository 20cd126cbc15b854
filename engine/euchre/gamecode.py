"""A game's seed and rules as nine characters that can be read aloud, the last being a check."""

from .code_signs import ALPHABET, LENGTH, check_of, encode
from .rules import Rules

__all__ = ("ALPHABET", "LENGTH", "decode", "encode")


def decode(code: str) -> tuple[Rules, int]:
    """The rules and the seed. Case, spaces and dashes are ignored; O reads as 0, I and L as 1."""
    digits = []
    for character in code.upper().replace("O", "0").replace("I", "1").replace("L", "1"):
        if character in ALPHABET:
            digits.append(ALPHABET.index(character))
        elif character not in "- ":
            raise ValueError(repr(character) + " cannot be part of a game code")
    if len(digits) != LENGTH:
        raise ValueError(f"a game code has {LENGTH} characters, and this one has {len(digits)}")
    if check_of(digits[:-1]) != digits[-1]:
        raise ValueError("the game code's check character does not match: a character is wrong")
    seed = 0
    for digit in digits[:6]:
        seed = seed << 5 | digit
    return Rules.numbered(digits[6], digits[7]), seed
