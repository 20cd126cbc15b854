"""What the name "table" opens during a linked game."""

from ..table.linked import LinkedTable

SCREEN = LinkedTable
