"""The options of euchre backup, restore, export and review"""

from argparse import ArgumentParser
from pathlib import Path

from .common import AddCommand, add_force, add_port


def _add_place(parser: ArgumentParser) -> None:
    place = parser.add_mutually_exclusive_group()
    add_port(place.add_argument)
    place.add_argument("--simulator", action="store_true", help="use the simulator's saves, not a board's")
    place.add_argument("--state", type=Path, metavar="DIR", help="use the simulator's saves in this folder")


def add(command: AddCommand) -> None:
    backup = command("backup", "copy the saves of a board or the simulator to a file")
    backup.add_argument("file", type=Path, metavar="FILE")
    add_force(backup, "FILE if it exists")
    _add_place(backup)

    restore = command("restore", "put a backup on a board or in the simulator")
    restore.add_argument("file", type=Path, metavar="FILE", help="a backup, or the folder that it was unzipped to")
    restore.add_argument("--force", action="store_true", help="restore even files that the handheld cannot read")
    _add_place(restore)

    export = command("export", "write the last 20 games in Euchre Game Notation, a file each")
    export.add_argument("folder", type=Path, nargs="?", default=Path(), metavar="FOLDER", help="default: this one")
    add_force(export, "games in FOLDER that have been edited")
    _add_place(export)

    review = command("review", "replay a record, with Expert's comments")
    review.add_argument("file", type=Path, metavar="FILE", help="a game (.egn) or a match (.emn)")
    review.add_argument("--json", action="store_true", help="print one JSON object")
