"""A game's seed and rules as nine characters that can be read aloud, the last being a check."""

from .rules import Rules

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
LENGTH = 9


def _check(digits: list[int]) -> int:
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
    digits.append(_check(digits))
    signs = ALPHABET.encode()  # MicroPython is slow to take a character from a string
    text = bytes([signs[digit] for digit in digits])
    return b"-".join((text[:3], text[3:6], text[6:])).decode()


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
    if _check(digits[:-1]) != digits[-1]:
        raise ValueError("the game code's check character does not match: a character is wrong")
    seed = 0
    for digit in digits[:6]:
        seed = seed << 5 | digit
    return Rules.numbered(digits[6], digits[7]), seed
