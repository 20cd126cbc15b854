"""Moves the table's cursor to Expert's choice, says why, and shows what the other choices cost.

A hint is the peak of the heap, so each step is deferred by the one before, whose code is then freed.
"""

from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from euchre.view import View

    from ..app import App


def give(app: "App", table: "Any", view: "View") -> None:
    """`table` is the open screen."""
    table.put_prompt_away()
    if not _finished(app.computers.preparing()):
        comparison = Words(app.settings.language, "coach/hint")("no-expert")
        app.defer(_reason, app, table, view, app.computers.choose(1, view), comparison)
        app.computers.release()
        return
    from ..coach.grades import judging

    app.defer(_price, app, table, view, judging(app.computers, view))


def _finished(work: "Any") -> "Any":
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def _price(app: "App", table: "Any", view: "View", work: "Any") -> None:
    try:
        next(work)
        app.defer(_price, app, table, view, work)
    except StopIteration as end:
        app.defer(_compare, app, table, view, *end.value[:2])


def _compare(app: "App", table: "Any", view: "View", best: int, costs: dict[int, int]) -> None:
    from ..coach.comparison import compared

    app.defer(_reason, app, table, view, best, compared(app, view, best, costs))


def _reason(app: "App", table: "Any", view: "View", action: int, comparison: str) -> None:
    from euchre.coach import reasons

    app.defer(_word, app, table, action, reasons.reason(view, action), comparison)


def _word(app: "App", table: "Any", action: int, reason: tuple[str, tuple[int | str, ...]], comparison: str) -> None:
    from ..coach.reasons import worded

    app.defer(_show, app, table, action, (worded(app.settings.language, *reason) + " " + comparison).rstrip())


def _show(app: "App", table: "Any", action: int, text: str) -> None:
    table.fetch_prompt()
    from .note import attach, pages_of

    attach(table.prompt, pages_of(table.felt, text))
    table.prompt.point_at(action)
    table.prompt.draw()
    app.guard()
