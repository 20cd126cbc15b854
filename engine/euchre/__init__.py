"""The rules of Euchre and its computer players, for CPython and MicroPython alike."""

__version__ = "1.2.0"
