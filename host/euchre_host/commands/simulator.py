"""euchre play"""

import json
import os
from argparse import Namespace

import pygame

from euchre import gamecode
from euchre_sim.board import Board, VirtualTime
from euchre_sim.desktop import picture
from euchre_sim.desktop.window import Window
from euchre_sim.handheld import Handheld

from ..boards import wiring
from ..errors import UserError
from ..protocol import write_position
from ..saves import simulator_folder
from ..state_lock import locked


def play(options: Namespace) -> None:
    board = Board(wiring.load(options.board, options.set), VirtualTime())
    keys = options.keys.lower().replace(",", " ")
    for key in keys.split():
        if key not in board.keys:
            raise UserError(f"'{key}' is not a key of this board, which has {', '.join(board.keys)}.")
    if options.code is not None:
        try:
            gamecode.decode(options.code)
        except ValueError as error:
            raise UserError(f"Cannot use --code: {error}.") from None
    if options.screenshot and not options.screenshot.parent.is_dir():
        raise UserError(f"Cannot save the screenshot: there is no folder {options.screenshot.parent}.")
    folder = options.state or simulator_folder()
    with locked(folder):
        handheld = Handheld(board, str(folder), options.seed)
        if options.code is not None:
            handheld.play_code(options.code)
        if keys or options.headless:
            handheld.keys(keys)
        if not options.headless:
            _open_window(handheld)
    if options.screenshot:
        picture.save_png(board.panel, options.screenshot)
    view = handheld.view()
    print(json.dumps({"screen": handheld.screen(), "position": view and write_position(view)}))


def _open_window(handheld: Handheld) -> None:
    try:
        window = Window(handheld)
    except pygame.error as error:
        raise UserError(f"Cannot open a window ({error}): use --headless.") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise UserError("There is no display to open a window on: use --headless.")
    window.run()
