"""Computer players. Each is a function from a seat's view to an action, with no memory."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..view import View

    Player = Callable[[View], int]

LEVELS = ("easy", "normal", "expert")


def player(level: str) -> "Player":
    """The player of a level. Only that level's code is loaded, since a board has little room."""
    if level == "easy":
        from . import easy

        return easy.choose
    if level == "normal":
        from . import normal

        return normal.choose
    if level == "expert":
        from ..expert.player import Expert

        expert = Expert()
        for _ in expert.checking():
            pass
        return expert.choose
    raise ValueError("unknown level " + repr(level))
