"""Runs code on MicroPython's Unix port, packed just as it is for a board."""

import json
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import euchre_sim

from ..errors import UserError
from ..install.connection import Facts
from ..packing import image, lines
from ..translations import LANGUAGES
from .checkout import micropython

SIM = Path(euchre_sim.__file__).parent
PANEL_MODEL_BYTES = 2 * 240 * 320
# The simulator is loaded with no garbage between its parts, so that it breaks up none of the heap under test.
# Objects are 1.45 times as large here, and so is the garbage between two collections.
_START = """
import gc, launcher
pack = launcher.mount('.', {room})
gc.threshold(2048)
main = pack.borrow({module!r}).main
pack.collect_every = pack.collect_every * 145 // 100
gc.threshold(pack.collect_every)
main(*{arguments!r}, 'saves')
"""


@cache
def native_architecture() -> str | None:
    """None where MicroPython has no viper for this processor."""
    mpy = subprocess.check_output([micropython(), "-c", "import sys; print(sys.implementation._mpy)"])
    return Facts("micropython", (), "linux", "", int(mpy)).architecture


def run_packed(
    module: str,
    *arguments: object,
    heap: int = 4_000_000,
    room: int | None = None,
    viper: bool = True,
    extra: Path | None = None,
    languages: tuple[str, ...] = LANGUAGES,
) -> str:
    """Calls the module's main() with the arguments and a new folder. Returns what it printed.

    `room` is the heap that idle code may hold. Unless it is given, a heap of under a megabyte has none.
    """
    packages = [SIM, *filter(None, [extra])]
    program = image.program(native_architecture() if viper else None, *packages, script=module, languages=languages)
    given = [json.dumps(argument) if isinstance(argument, dict) else argument for argument in arguments]
    code = _START.format(module=module, arguments=given, room=room)
    return run_beside(program, code, heap, [image.ENGINE, image.FIRMWARE, *packages])


def run_beside(program: dict[str, bytes], code: str, heap: int, packages: list[Path]) -> str:
    """Runs the code in a new folder that holds the program. An error's traceback is in the packages' own lines."""
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in program.items():
            Path(scratch, name).write_bytes(content)
        command = [micropython(), "-X", f"heapsize={heap}", "-c", code]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
    if done.returncode:
        said = lines.explained(done.stdout[-2000:] + done.stderr, lines.unpacked(program[image.LINES]), packages)
        raise UserError(f"MicroPython stopped:\n{said}")
    return done.stdout
