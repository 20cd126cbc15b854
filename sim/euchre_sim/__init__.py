"""A simulated board under the firmware's own drivers.

The modules at this level, but for framebuf and freeing, run on MicroPython too. `desktop` is for CPython.
"""

import sys

if sys.implementation.name != "micropython":
    from . import framebuf

    sys.modules.setdefault("framebuf", framebuf)
