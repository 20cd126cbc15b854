"""What the small buttons beside the hand can offer. Each stands in for an action."""

from euchre.actions import REDEAL

HINT, CLAIM, UNDO, MORE, MENU = 95, 96, 97, 98, 99


def name_of(tool: int) -> str:
    """The key of its label."""
    return "redeal" if tool == REDEAL else ("hint", "claim", "undo", "more", "menu")[tool - HINT]
