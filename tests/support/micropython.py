"""Runs a program of tests/board_scripts, on MicroPython or on CPython."""

import contextlib
import io
import json
from importlib import import_module
from pathlib import Path

from euchre_host.lab.unixport import PANEL_MODEL_BYTES, run_packed
from euchre_host.lab.weigh import LIMIT

SCRIPTS = Path(__file__).parents[1] / "board_scripts"
# The panel model's code, the pins, and the script that presses the keys with its own Normal. A test measures them.
SIMULATOR_BYTES = 28_500
# Objects are about 1.45 times as large on a 64-bit PC, so this is about a plain ESP32's 164 KB.
CAPPED_WITHOUT_PICTURE = 235_000 + SIMULATOR_BYTES
MOST_LIVE = LIMIT * 145 // 100 + SIMULATOR_BYTES
CAPPED_HEAP = CAPPED_WITHOUT_PICTURE + PANEL_MODEL_BYTES


def on_micropython(script, *arguments, **options):
    return run_packed(f"board_scripts.{script}", *arguments, extra=SCRIPTS, **options)


def on_cpython(script, *arguments):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        given = [json.dumps(argument) if isinstance(argument, dict) else argument for argument in arguments]
        import_module(f"board_scripts.{script}").main(*given)
    return printed.getvalue()
