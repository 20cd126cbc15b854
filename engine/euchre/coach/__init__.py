"""Reasons for choices. See docs/coach.md."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Unpack

    from ..view import View

    # The key of a sentence, then what goes in its braces: a card, CALL + a suit, a numeral, or the key of a word.
    Fact = tuple[str, Unpack[tuple[int | str, ...]]]  # noqa: UP044 (MicroPython cannot parse the star)
    # Both take a view and an action. The first sets the scene. The second also takes the actions
    # to speak against, and yields all that is true in the action's favour, the weightiest first.
    Topic = tuple[Callable[[View, int], Fact], Callable[[View, int, list[int]], Iterator[Fact]]]
