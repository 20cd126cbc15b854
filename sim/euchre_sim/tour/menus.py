"""The menus, the help, and what is shown when something is wrong."""

from ..autoplay import choose_row
from .stops import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .stops import Start, Stop


def stops(start: "Start") -> "Iterator[Stop]":
    yield "first-menu", start(3, print_offered=0)
    handheld = start(3, game=3)
    yield "menu", handheld
    for rows in (
        "options",
        "game",
        "back house-rules",
        "calling stick_the_dealer",
        "back back back pace",
        "back comfort",
        "test-card",
    ):
        choose_row(handheld, *rows.split())
        yield rows.split()[-1], handheld
    handheld.keys("ok ok")
    choose_row(handheld, "back", "large_print")
    yield "large-print", handheld
    choose_row(handheld, "back", "back", "friends", "code")
    handheld.keys("up right down")
    yield "code", handheld
    handheld.keys("left left left ok")
    yield "code-wrong", handheld

    handheld = start(3)
    handheld.doubt_the_panel()
    choose_row(handheld, "options", "comfort", "picture")
    yield "picture", handheld

    handheld = start(3)
    choose_row(handheld, "learn")
    yield "learn", handheld
    choose_row(handheld, "help")
    yield "help", handheld
    for topic in ("rules", "glossary", "game-types", "house-rules", "controls", "tips", "fair-deals", "about"):
        choose_row(handheld, topic)
        yield from pages("help-" + topic, handheld)

    folder = handheld.app.files.folder
    with open(folder + "game-a", "wb") as file:
        file.write(b"not a save")
    handheld = start(3, folder[:-1])
    yield "notice", handheld
    handheld.app.open("found", {})
    handheld.settle()
    yield "found", handheld
    handheld.app.recover(ValueError("a fault"))
    handheld.settle()
    yield "crash", handheld
    handheld.app.go("skipped")
    handheld.settle()
    yield "skipped", handheld
