"""What the table's button offers. Each stands in for an action."""

HINT, CLAIM = 98, 99
ON_BUTTON = 32  # added to a prompt's focus while the button has the cursor
