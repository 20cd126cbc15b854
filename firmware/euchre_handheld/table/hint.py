"""Moves the table's cursor to Expert's choice, says why, and shows what the other choices cost.

A hint is the peak of the heap, so each step loads its own code and has let go of it before the next.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.view import View

    from ..app import App
    from .felt import Felt
    from .prompt import Prompt


def give(app: "App", felt: "Felt", prompt: "Prompt") -> None:
    assert prompt.view
    action, comparison = _weighed(app, prompt.view)
    app.computers.release()
    app.loader.let_go()
    key, values = _reason(prompt.view, action)
    app.loader.let_go()
    from ..coach.reasons import worded
    from .note import attach, pages_of

    attach(prompt, pages_of(felt, worded(app.settings.language, key, values) + comparison))
    prompt.point_at(action)
    prompt.draw()
    app.guard()


def _weighed(app: "App", view: "View") -> tuple[int, str]:
    from ..coach.comparison import compared

    return compared(app, view)


def _reason(view: "View", action: int) -> tuple[str, tuple[int | str, ...]]:
    from euchre.coach import reasons

    return reasons.reason(view, action)
