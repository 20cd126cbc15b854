"""The inner loops: in machine code where the board can load it, else their portable twins."""

__all__ = ("add_packed_row", "add_rows", "draw", "find", "measure", "note")

try:
    from .native import add_packed_row, add_rows, draw, find, measure, note
except (ImportError, ValueError, SyntaxError):  # not MicroPython, another processor, or no viper
    from .portable import add_packed_row, add_rows, draw, find, measure, note
