"""The way out of the guided hand.

It stands apart so that the question before leaving holds on to none of the lesson, which is loaded
afresh if the player stays. A small heap has no room for two.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App


def way_out(app: "App") -> "Callable[[], None]":
    def leave() -> None:
        if app.settings.lesson:
            app.settings.lesson = 0
            app.defer(lambda: app.settings.save(app.files))
        app.go("menu")

    return leave
