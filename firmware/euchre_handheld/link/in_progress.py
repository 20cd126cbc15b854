"""Finds the linked game without loading its code again, since the session already holds one copy."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..app import App
    from .session import LinkedSession


def linked_game(app: "App") -> "LinkedSession | None":
    session: Any = app.session
    return session if session and session.linked else None
