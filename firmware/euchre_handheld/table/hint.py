"""Moves the table's cursor to Expert's choice, says why, and shows what the other choices cost.

A hint is the peak of the heap, so each step loads its own code and has let go of it before the next.
"""

from ..game.computers import EXPERT
from ..ui.texts import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from euchre.expert.player import Forecast
    from euchre.view import View

    from ..app import App


def give(app: "App", table: "Any", view: "View") -> None:
    """`table` is the open screen."""
    table.put_prompt_away()
    action, forecast = _asked(app, view)
    app.computers.release()
    app.loader.let_go()
    comparison = _compared(app, view, forecast) if forecast else Words(app.settings.language, "coach/hint")("no-expert")
    del forecast
    app.loader.let_go()
    key, values = _reason(view, action)
    app.loader.let_go()
    text = (_worded(app, key, values) + " " + comparison).rstrip()
    table.fetch_prompt()
    from .note import attach, pages_of

    attach(table.prompt, pages_of(table.felt, text))
    table.prompt.point_at(action)
    table.prompt.draw()
    app.guard()


def _worded(app: "App", key: str, values: tuple[int | str, ...]) -> str:
    from ..coach.reasons import worded

    return worded(app.settings.language, key, values)


def _asked(app: "App", view: "View") -> "tuple[int, Forecast | None]":
    for _ in app.computers.preparing():
        pass
    if not app.computers.expert:
        return app.computers.choose(EXPERT, view), None
    app.loader.collect()  # or what Expert works out is strewn among the garbage of its loading
    forecast = app.computers.expert.foretell(view)
    return forecast[0], forecast


def _compared(app: "App", view: "View", forecast: "Forecast") -> str:
    from ..coach.comparison import compared

    return compared(app, view, forecast)


def _reason(view: "View", action: int) -> tuple[str, tuple[int | str, ...]]:
    from euchre.coach import reasons

    return reasons.reason(view, action)
