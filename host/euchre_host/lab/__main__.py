"""The entry point of the Makefile's targets."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..cli import reporting
from ..errors import UserError
from . import checkout


def _firmware(options: Namespace) -> Path | None:
    if options.firmware and not Path(options.firmware).is_file():
        raise UserError(f"There is no file {options.firmware}.")
    return Path(options.firmware) if options.firmware else None


def _run(options: Namespace) -> None:
    # These are imported as needed: some need the dev extra, which `make web` does not, and pygame greets on import.
    from . import web

    if options.task == "micropython":
        print("MicroPython:", checkout.micropython())
    elif options.task == "web":
        web.build(downloads=Path(options.firmware).expanduser() if options.firmware else None)
        print(f"Built {web.SITE}")
    elif options.task == "serve":
        web.serve(options.port)
    elif options.task == "lint-js":
        web.lint()
    elif options.task == "pictures":
        from . import pictures

        pictures.write_all()
    elif options.task == "emulate":
        from . import emulate

        emulate.check(_firmware(options))
    elif options.task == "weigh":
        from . import weigh

        weigh.report(_firmware(options))
    else:
        from . import bench

        bench.report(_firmware(options), options.hands)


os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
parser = ArgumentParser(prog="make")
parser.add_argument("task", choices=("micropython", "web", "serve", "lint-js", "pictures", "emulate", "weigh", "bench"))
parser.add_argument("--firmware", default="")
parser.add_argument("--port", type=int, default=8000)
parser.add_argument("--hands", type=int, default=99, help="stop the timed game after this many hands")
sys.exit(reporting(lambda: _run(parser.parse_args())))
