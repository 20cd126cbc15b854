"""Why to defend alone, or not."""

from ..actions import PASS
from .holding import described

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..view import View
    from . import Fact


def scene(view: "View", _answer: int) -> "Fact":
    return described(view, view.table.trump)


def facts(view: "View", answer: int, _rivals: list[int]) -> "Iterator[Fact]":
    yield ("lone-euchre",) if answer != PASS else ("two-will-do",) if view.needs() <= 2 else ("two-hands",)
