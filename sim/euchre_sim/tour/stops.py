"""What the legs of the tour share."""

from ..autoplay import choose_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from euchre.view import View

    from ..handheld import Handheld

    Stop = tuple[str, Handheld]  # a name for the picture, and the handheld that shows it
    Start = Callable[..., Handheld]  # from a seed, a folder of saves if not a new one, and settings by name


def pages(name: str, handheld: "Handheld") -> "Iterator[Stop]":
    """Stops at each page of the open screen, and leaves it."""
    screen: Any = handheld.app.screen
    assert screen.page < screen.pages
    for page in range(screen.page, screen.pages):
        yield f"{name}-{page + 1}", handheld
        handheld.keys("right" * (page < screen.pages - 1))
    choose_row(handheld, "back")


def careless(view: "View") -> int:
    return view.legal[-1]
