"""A game's seed and rules as characters that can be read aloud, the last being a check.

Six are the seed, one the game type, and one the first five house rules. Any later rule adds three more.
"""

from .code_signs import ALPHABET, LENGTH, LONG, LONG_LENGTH, check_of, encode
from .rules import Rules

__all__ = ("ALPHABET", "LENGTH", "LONG_LENGTH", "decode", "encode", "length_of")


def length_of(seventh: str) -> int:
    """Of a code with that seventh character."""
    return LONG_LENGTH if LONG <= ALPHABET.find(seventh) < LONG + 8 else LENGTH


def decode(code: str) -> tuple[Rules, int]:
    """The rules and the seed. Case, spaces and dashes are ignored; O reads as 0, I and L as 1."""
    digits = []
    for character in code.upper().replace("O", "0").replace("I", "1").replace("L", "1"):
        if character in ALPHABET:
            digits.append(ALPHABET.index(character))
        elif character not in "- ":
            raise ValueError(repr(character) + " cannot be part of a game code")
    length = length_of(ALPHABET[digits[6]]) if len(digits) > 6 else LENGTH
    if len(digits) != length:
        raise ValueError(f"a game code that starts so has {length} characters, and this one has {len(digits)}")
    if check_of(digits[:-1]) != digits[-1]:
        raise ValueError("the game code's check character does not match: a character is wrong")
    seed = later_rules = 0
    for digit in digits[:6]:
        seed = seed << 5 | digit
    for digit in digits[8:-1]:
        later_rules = later_rules << 5 | digit
    return Rules.numbered(digits[6] - LONG * (length != LENGTH), later_rules << 5 | digits[7]), seed
