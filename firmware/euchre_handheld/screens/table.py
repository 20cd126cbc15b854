"""The table has a folder of its own."""

from ..table.play import TableScreen

SCREEN = TableScreen
