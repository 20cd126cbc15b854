"""What the small buttons beside the hand can offer. Each stands in for an action."""

HINT, CLAIM, UNDO, MORE, MENU = 95, 96, 97, 98, 99
