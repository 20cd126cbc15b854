"""Reports on a board, and puts the test card on its screen."""

import json
import re

from mpremote.transport import TransportExecError

import euchre
from euchre_handheld.boot.launcher import APP, SAVES

from ..errors import UserError
from ..packing import image, lines
from ..terminal import tell
from .connection import Connection

_OPEN_BUS = f"""
from {APP} import launcher
import machine
print(launcher.mount().borrow({image.SETUP!r}).open_bus(launcher.wiring(), machine))
"""


def error_log(link: Connection) -> str:
    path = f"{SAVES}/errors.log"
    if not link.exists(path):
        return ""
    own_lines = lines.unpacked(image.program(link.facts.architecture)[image.LINES])
    return lines.explained(link.read(path).decode(errors="replace"), own_lines, [image.ENGINE, image.FIRMWARE])


def examine(link: Connection) -> None:
    facts = link.facts
    tell(f"Board:        {facts.machine}, on {link.port}")
    tell(f"MicroPython:  {'.'.join(map(str, facts.version))}")
    tell(f"Free heap:    {link.value('(gc.collect(), gc.mem_free())[1]'):,} bytes, before the game is loaded")
    tell(f"Free flash:   {link.free_bytes():,} bytes")
    if not all(link.exists(path) for path in (f"{APP}/version.txt", f"{APP}/board.json", "main.py")):
        link.restart()
        raise UserError("Euchre is not installed on this board, or only in part: run `euchre flash`.")
    installed = link.read(f"{APP}/version.txt").decode(errors="replace")
    tell(f"Euchre:       {installed} installed; this command is {euchre.__version__}")
    log = error_log(link)
    aside = [path.rpartition("/")[2] for path in link.files_under(f"{SAVES}/aside")]
    tell(f"Set aside:    {', '.join(aside) or 'nothing'}")
    tell(f"Error log:\n{log.rstrip()}" if log else "Error log:    empty")
    try:
        wiring = json.loads(link.read(f"{APP}/board.json"))
        rate = re.search(r"baudrate=(\d+)", link.run(_OPEN_BUS))
    except (TransportExecError, ValueError) as error:
        cause = getattr(error, "error_output", str(error)).strip().splitlines()[-1]
        raise UserError(f"The game cannot open the display's bus ({cause}): run `euchre flash`.") from None
    tell("Wiring:       " + " ".join(f"{key}={str(value).lower()}" for key, value in wiring.items() if value != []))
    true_rate = f"{int(rate[1]) / 1e6:g} MHz" if rate else "not reported"
    tell(f"SPI clock:    {true_rate} ({wiring['spi_hz'] / 1e6:g} MHz asked for)")
    link.start("launcher.start('test-card').run()")
    tell("The test card is now on the screen. Press OK twice to leave it.")
