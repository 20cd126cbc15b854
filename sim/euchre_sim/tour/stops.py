"""What the legs of the tour share."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from euchre.view import View

    from ..handheld import Handheld

    Stop = tuple[str, Handheld]  # a name for the picture, and the handheld that shows it
    Start = Callable[..., Handheld]  # from a seed, a folder of saves if not a new one, and settings by name


def pages(name: str, handheld: "Handheld") -> "Iterator[Stop]":
    for page in range(getattr(handheld.app.screen, "pages", 1)):
        yield f"{name}-{page + 1}", handheld
        handheld.keys("right")
    handheld.keys("ok")


def careless(view: "View") -> int:
    return view.legal[-1]
