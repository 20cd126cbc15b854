"""The handheld: drivers, drawing, saves and screens, for MicroPython and CPython alike."""
