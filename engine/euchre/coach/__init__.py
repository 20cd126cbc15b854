"""Reasons for choices, and the habits that mistakes show. See docs/coach.md."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Unpack

    # The key of a text, then what goes in its braces: a card, CALL + a suit, a numeral, or the key of a word.
    Fact = tuple[str, Unpack[tuple[int | str, ...]]]  # noqa: UP044 (MicroPython cannot parse the star)
    Odds = dict[int, list[int]]  # for each action, the chance of each result
