"""Tells the kinds of screen apart. isinstance() cannot, since a screen's classes may have been loaded afresh."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeGuard

    from euchre_handheld.table.play import TableScreen
    from euchre_handheld.ui.sheet import Sheet


def is_table(screen: object) -> "TypeGuard[TableScreen]":
    return hasattr(screen, "felt")


def is_menu(screen: object) -> "TypeGuard[Sheet]":
    return hasattr(screen, "rows")
