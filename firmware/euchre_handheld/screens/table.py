"""The table has a folder of its own, and stays in memory."""

from ..table.play import TableScreen

SCREEN = TableScreen
