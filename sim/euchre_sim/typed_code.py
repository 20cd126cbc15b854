"""Finds a game code in what someone has typed or pasted: the code alone, a link, or a message that holds one."""

from euchre import gamecode

_LONGEST = 2000  # characters
_DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"  # word processors and chat programs swap one for another


def words_in(text: str) -> list[str]:
    """Its runs of letters, digits and dashes, in capitals. A text past the limit has none."""
    if len(text) > _LONGEST:
        return []
    plain = ["-" if sign in _DASHES else sign if sign.isalpha() or sign.isdigit() else " " for sign in text]
    return "".join(plain).upper().split()


def code_in(text: str) -> str:
    """The first code whose check character is right, or else ""."""
    words = words_in(text)
    likely = [word for before, word in zip([""] + words, words) if before == "CODE" or word.count("-") in (2, 3)]
    runs = ["".join(words[at : at + length]) for length in (1, 2, 3, 4) for at in range(len(words))]
    with_a_digit = [run for run in runs if any(sign.isdigit() for sign in run)]  # or one word in 32 might pass
    for candidate in likely + ["".join(words)] + with_a_digit:
        try:
            return gamecode.encode(*gamecode.decode(candidate))
        except ValueError:
            pass
    return ""
