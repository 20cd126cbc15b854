"""Moves the table's cursor to Expert's choice, says why, and shows what the other choices cost.

A hint is the peak of the heap, so each step loads its own code and has let go of it before the next.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from euchre.view import View

    from ..app import App


def give(app: "App", table: "Any", view: "View") -> None:
    """`table` is the open screen."""
    table.put_prompt_away()
    action, comparison = _weighed(app, view)
    app.computers.release()
    app.loader.let_go()
    key, values = _reason(view, action)
    app.loader.let_go()
    text = _worded(app, key, values) + comparison
    table.fetch_prompt()
    from .note import attach, pages_of

    attach(table.prompt, pages_of(table.felt, text))
    table.prompt.point_at(action)
    table.prompt.draw()
    app.guard()


def _worded(app: "App", key: str, values: tuple[int | str, ...]) -> str:
    from ..coach.reasons import worded

    return worded(app.settings.language, key, values)


def _weighed(app: "App", view: "View") -> tuple[int, str]:
    from ..coach.comparison import compared

    return compared(app, view)


def _reason(view: "View", action: int) -> tuple[str, tuple[int | str, ...]]:
    from euchre.coach import reasons

    return reasons.reason(view, action)
