"""euchre play"""

import json
import os
import re
import traceback
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pygame

from euchre import gamecode
from euchre_sim.board import Board, VirtualTime
from euchre_sim.desktop import picture
from euchre_sim.desktop.window import Window
from euchre_sim.handheld import TAP, Handheld

from .. import writing
from ..boards import wiring
from ..errors import UserError
from ..link_cable import Cable, ListeningCable, Scripted, SerialCable
from ..packing.lettering import check_art
from ..positions import write_position
from ..saves import simulator_folder
from ..state_lock import locked
from ..trial_options import TrialSettings


def play(options: Namespace) -> None:
    board = Board(wiring.load(options.board, options.set), VirtualTime())
    keys = _steps(options.keys, board)
    if options.code is not None:
        try:
            is_long = len(gamecode.encode(*gamecode.decode(options.code)).replace("-", "")) > gamecode.LENGTH
        except ValueError as error:
            raise UserError(f"Cannot use --code: {error}.") from None
    if options.screenshot:
        writing.check(options.screenshot, options.force, picture.is_screenshot)
    check_art()
    folder = options.state or simulator_folder()
    with locked(folder), _plugged_in(board, options) as cable:
        settings = TrialSettings(dict(options.option))
        handheld = Handheld(board, str(folder), options.seed, None, traceback.print_exception, settings)
        handheld.app.people = options.people
        if options.code is not None:
            # A script's keys count on the table coming first, unless the code is a long one.
            handheld.play_code(options.code, is_long or not (keys or options.headless))
        if keys or options.headless:
            (Scripted(handheld, cable) if cable else handheld).keys(keys)
        if not options.headless:
            if cable:
                cable.pacing = False
            _open_window(handheld)
    if options.screenshot:
        writing.write(options.screenshot, picture.png(picture.surface(board.panel)))
    view = handheld.view()
    print(json.dumps({"screen": handheld.screen(), "position": view and write_position(view)}))
    if options.headless and handheld.screen() == "crash":
        raise UserError("The game stopped on its crash screen. The traceback is above.")


@contextmanager
def _plugged_in(board: Board, options: Namespace) -> Iterator[Cable | None]:
    if options.link is None and not options.link_listen:
        yield None
        return
    if "link_uart" not in board.wiring:
        raise UserError("This board has no pins for a link cable: name two, as link_tx and link_rx.")
    if options.link_listen:
        cable: Cable = ListeningCable(board.time, *options.link_listen)
    else:
        cable = SerialCable(board.time, options.link)
    board.port, cable.pacing = cable, bool(options.headless or options.keys)
    with closing(cable):
        yield cable


def _steps(keys: str, board: Board) -> str:
    """The keys by their own names, and the taps. Commas may part them, as well as a tap's two numbers."""
    steps, (width, height) = [], (320, 240) if board.wiring["rotation"] % 180 else (240, 320)
    for step in re.findall(rf"{TAP} *-?[0-9]+ *, *-?[0-9]+(?![^\s,])|[^\s,]+", keys.lower()):
        if step.startswith(TAP):
            spot = re.fullmatch(rf"{TAP} *([0-9]{{1,4}}) *, *([0-9]{{1,4}})", step)
            if not spot or int(spot[1]) >= width or int(spot[2]) >= height:
                raise UserError(f"'{step[:40]}' is not a tap on this {width}x{height} screen, such as tap:120,100.")
            steps.append(step.replace(" ", ""))
        elif key := board.key_named(step):
            steps.append(key)
        else:
            has = ", ".join(board.keys) or "none: use tap:X,Y"
            raise UserError(f"'{step[:40]}' is not a key of this board, which has {has}.")
    return " ".join(steps)


def _open_window(handheld: Handheld) -> None:
    try:
        window = Window(handheld)
    except pygame.error as error:
        raise UserError(f"Cannot open a window ({error}): use --headless.") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError("There is no display to open a window on: use --headless.")
    window.run()
